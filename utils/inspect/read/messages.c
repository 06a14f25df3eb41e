// The events about messages. The runtime says which class had the method. The lists that a lookup
// went through to get there are those that had been attached by then, newest first.
#include "read/timeline.h"

#include <inttypes.h>
#include <string.h>

// A cycle of superclasses can only come from a damaged trace, but must not hang the report.
enum { MOST_CLASSES_SEARCHED = 1024 };
enum { MOST_LISTS_IN_WORDS = 3 };

static bool has_method(const method_list *list, const char *selector) {
  EACH (method, *list)
    if (strcmp(method->selector, selector) == 0)
      return true;
  return false;
}

static void note_list(searched_class *step, const char *category_name) {
  if (step->list_count++ < MOST_LISTS_NAMED)
    PUSH(step->lists,
         category_name ? arena_format("%s(%s)", step->cls->name, category_name) : step->cls->name);
}

// Goes through a class's lists as far as the one with the selector, or through all if that is null.
// Returns the name of the category that has it, or null.
static const char *search_lists(searched_class *step, const char *selector) {
  const side_info *searched = &step->cls->sides[step->side];
  for (size_t i = searched->arrived.count; i-- > 0;) {
    const layer *next = &searched->arrived.items[i];
    const method_list *list = next->category ? &next->category->members.methods[step->side] : NULL;
    if (list && !list->count)
      continue;
    const char *name = list ? next->category->name : NULL;
    note_list(step, list ? name : "added");
    if (selector && (list ? has_method(list, selector) : !strcmp(next->added_selector, selector)))
      return name;
  }
  if (step->cls->members.methods[step->side].count)
    note_list(step, NULL);
  return NULL;
}

// The root metaclass's superclass is the root class.
static searched_class next_class(searched_class step) {
  if (step.cls->superclass || step.side == INSTANCE_SIDE)
    return (searched_class){.cls = step.cls->superclass, .side = step.side};
  return (searched_class){.cls = step.cls, .side = INSTANCE_SIDE};
}

static void trace_search(event *happened, resident owner) {
  send_info *send = happened->send;
  searched_class step = {.cls = happened->cls, .side = happened->side};
  for (; step.cls && send->searched.count < MOST_CLASSES_SEARCHED; step = next_class(step)) {
    bool is_owner = step.cls == owner.cls && step.side == owner.side;
    search_lists(&step, is_owner ? happened->subject : NULL);
    PUSH(send->searched, step);
    if (is_owner)
      return;
  }
}

// "Shop(Sale), Shop, NSObject (12 lists)". Orchard's own lists are only counted.
static const char *describe_search(const send_info *send) {
  text_buffer text = {0};
  EACH (step, send->searched) {
    if (step->list_count > (step->cls->is_orchards ? 1 : MOST_LISTS_IN_WORDS))
      append_item(&text, ", ", arena_format("%s (%zu lists)", step->cls->name, step->list_count));
    else if (!step->list_count)
      append_item(&text, ", ", step->cls->name);
    else
      EACH (list, step->lists)
        append_item(&text, ", ", *list);
  }
  return text_of(&text);
}

void describe_answer(const narrator *story, const record *from, event *happened) {
  const uint64_t *values = from->raw.values;
  send_info *send = happened->send;
  resident owner = happened->cls ? resident_at(&story->classes, values[0]) : (resident){0};
  if (from->raw.threw) {
    happened->detail = "cache miss; +initialize or a resolver threw an exception";
    return;
  }
  text_buffer text = {0};
  append(&text, send->is_super ? "to super; " : "");
  append(&text, send->is_hit ? "cache hit" : "cache miss");
  if (!send->is_hit && happened->cls) {
    trace_search(happened, owner);
    append(&text, send->asked_resolver && owner.cls ? "; no method until the resolver ran" : "");
    append(&text, arena_format("; searched %s", describe_search(send)));
  }
  if (owner.cls) {
    searched_class step = {.cls = owner.cls, .side = owner.side};
    send->answered_by = method_title(owner.side, owner.cls->name,
                                     search_lists(&step, happened->subject), happened->subject);
    append(&text, arena_format("; answered by %s", send->answered_by));
    const char *code = values[1] ? function_at(&story->symbols, values[1]) : "_objc_msgForward";
    if (code && strcmp(code, send->answered_by) != 0) {
      happened->implementation = code;
      append(&text, arena_format(", which runs %s", code));
    }
  } else if (!values[0]) {
    append(&text, "; no method");
  }
  happened->detail = text_of(&text);
}

static const char *name_code(const narrator *story, const event *happened, uint64_t address) {
  const char *name = happened->cls ? function_at(&story->symbols, address) : NULL;
  return name ? name : arena_format("the code at %#" PRIx64, address);
}

static const char *describe_forwarding(const event *happened, uint64_t how) {
  if (how == TRACE_FORWARD_AS_INVOCATION)
    return "packed into an NSInvocation for forwardInvocation:";
  if (how == TRACE_FORWARD_UNRECOGNIZED)
    return "nothing took it, so doesNotRecognizeSelector: is sent";
  return arena_format("forwardingTargetForSelector: passed it on to %s",
                      happened->target ? happened->target->name : "another object");
}

bool describe_message(const narrator *story, const record *from, event *to) {
  const uint64_t *values = from->raw.values;
  const class_info *second = to->cls ? resident_at(&story->classes, values[1]).cls : NULL;
  switch ((trace_kind)from->raw.kind) {
  case TRACE_SEND_HIT:
  case TRACE_SEND_MISS:
    to->kind = EVENT_SEND;
    to->subject = from->detail;
    to->detail = "cache miss; the lookup never ended";
    to->send = NEW(send_info);
    *to->send = (send_info){.is_hit = from->raw.kind == TRACE_SEND_HIT,
                            .is_super = from->raw.isSuper,
                            .receiver = values[2]};
    if (to->send->is_hit)
      describe_answer(story, from, to);
    return true;
  case TRACE_RESOLVER_ASKED:
    to->kind = EVENT_RESOLVE;
    to->detail = arena_format("+resolve%sMethod: returned %s", values[1] ? "Class" : "Instance",
                              values[0] ? "YES" : "NO");
    break;
  case TRACE_FORWARDED:
    to->kind = EVENT_FORWARD;
    to->target = second;
    to->detail = describe_forwarding(to, values[0]);
    break;
  case TRACE_METHOD_SWIZZLED:
    to->kind = EVENT_SWIZZLE;
    to->implementation = name_code(story, to, values[1]);
    to->detail = arena_format("now runs %s, in place of %s", to->implementation,
                              name_code(story, to, values[0]));
    break;
  case TRACE_ISA_CHANGED:
    to->kind = EVENT_ISA;
    to->object = values[0];
    to->target = second;
    to->detail = arena_format("an instance's class is now %s", from->detail);
    return true;
  default:
    return false;
  }
  to->subject = from->detail;
  return true;
}
