// --check: the selectors that a class gets more than once.
#include "report/report.h"
#include "report/terminal.h"

size_t count_collisions(const catalog *all) {
  size_t count = 0;
  EACH (found, all->conflicts)
    count += found->is_collision && is_conflict_shown(all, found);
  return count;
}

static const char *owner_of(const conflict *found, const definition *one) {
  return one->category ? category_title(one->category) : found->cls->name;
}

static void print_conflict(const conflict *found) {
  blank_line();
  put(found->is_collision ? BAD : NOTICE, found->is_collision ? "collision " : "override ");
  put(BOLD, method_title(found->side, found->cls->name, NULL,
                         found->definitions.items[0].method->selector));
  put(found->types_differ ? BAD : DIM, found->types_differ ? "  the types differ" : "  same types");
  end_line();

  int owners = 0;
  EACH (one, found->definitions)
    if (text_width(owner_of(found, one)) > owners)
      owners = text_width(owner_of(found, one));
  EACH (one, found->definitions) {
    bool wins = one == found->definitions.items;
    put(wins ? GOOD : DIM, wins ? "  wins    " : "  hidden  ");
    put(PLAIN, owner_of(found, one));
    pad_to(owners + 12);
    text_buffer declaration = {0};
    append_method_declaration(&declaration, sign_of(found->side), one->method->selector,
                              one->method->types);
    put(CODE, text_of(&declaration));
    if (found->types_differ)
      putf(PLAIN, "  %s", one->method->encoding);
    putf(DIM, "  in %s", (one->category ? one->category->image : found->cls->image)->path);
    end_line();
  }
}

void print_conflicts(const catalog *all) {
  size_t shown = 0, collisions = count_collisions(all);
  EACH (found, all->conflicts)
    if (is_conflict_shown(all, found)) {
      print_conflict(found);
      shown++;
    }
  blank_line();
  putf(collisions ? BAD : GOOD, "%s between categories",
       counted(collisions, "collision", "collisions"));
  putf(PLAIN, ", %s, in %s", counted(shown - collisions, "override", "overrides"),
       counted(all->images.count, "file", "files"));
  end_line();
}
