#include "options.h"

#include "support/failure.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Explains Objective-C: the accessors that a source file compiles to, the metadata in\n"
    "a binary, and what the runtime does with it in a run.\n"
    "\n"
    "Usage: orchard-inspect [OPTIONS] FILE.m... [-- CLANG FLAGS]\n"
    "       orchard-inspect [OPTIONS] BINARY...\n"
    "       orchard-inspect [OPTIONS] --check FILE...\n"
    "       orchard-inspect [OPTIONS] --run -- PROGRAM [ARGUMENTS]\n"
    "\n"
    "For a source file:\n"
    "  --brief           only each property's strategy, reason and accessors\n"
    "  --rewrite         the whole file as C, with the calls that ARC inserted\n"
    "  --ir              also the LLVM IR of each accessor\n"
    "  --compare-arc     ARC and manual counting side by side\n"
    "  -p DIR            take the flags from DIR/compile_commands.json\n"
    "\n"
    "Other modes:\n"
    "  --check           list selectors that a class gets more than once\n"
    "  --run             run PROGRAM, then print a timeline on standard error\n"
    "\n"
    "For a run:\n"
    "  --messages        also each message: hit or miss, what was searched, who answered\n"
    "  --objects CLASS   the life of each instance, and what is alive at exit\n"
    "  --limit N         record N events of each kind that repeats, not 10000\n"
    "\n"
    "Output:\n"
    "  --class PATTERN   only the classes that match a name or a shell pattern\n"
    "  --all             Orchard's own classes too\n"
    "  --json            JSON instead of text\n"
    "  --html OUT        write one self-contained page instead of text\n"
    "  -o, --output OUT  write the text or the JSON to a file\n"
    "  -h, --help        this text\n"
    "  --version         the version\n"
    "\n"
    "Examples:\n"
    "  orchard-inspect Shop.m -- -fobjc-arc\n"
    "  orchard-inspect --compare-arc --class Shop Shop.m\n"
    "  orchard-inspect --class 'NS*' libshop.so\n"
    "  orchard-inspect --check app libshop.so\n"
    "  orchard-inspect --run --messages --objects Shop -- ./app\n"
    "  orchard-inspect --html run.html --run -- ./app --verbose\n"
    "\n"
    "Exit status: 0; 1 if --check found two categories that collide; 2 after an error.\n"
    "With --run it is the program's. Colour is for terminals, and NO_COLOR turns it off.\n";

enum {
  BRIEF = 256,
  REWRITE,
  IR,
  COMPARE_ARC,
  CHECK,
  RUN,
  MESSAGES,
  OBJECTS,
  LIMIT,
  CLASS,
  ALL,
  JSON,
  HTML,
  VERSION
};

static const struct option known[] = {
    {"brief", no_argument, NULL, BRIEF},
    {"rewrite", no_argument, NULL, REWRITE},
    {"ir", no_argument, NULL, IR},
    {"compare-arc", no_argument, NULL, COMPARE_ARC},
    {"check", no_argument, NULL, CHECK},
    {"run", no_argument, NULL, RUN},
    {"messages", no_argument, NULL, MESSAGES},
    {"objects", required_argument, NULL, OBJECTS},
    {"limit", required_argument, NULL, LIMIT},
    {"all", no_argument, NULL, ALL},
    {"class", required_argument, NULL, CLASS},
    {"json", no_argument, NULL, JSON},
    {"html", required_argument, NULL, HTML},
    {"output", required_argument, NULL, 'o'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, VERSION},
    {0},
};

static void set_once(const char **option, const char *name) {
  if (*option)
    fail("%s is given twice", name);
  *option = optarg;
}

static void validate_run_options(const options *given, bool run) {
  const char *for_runs = given->messages  ? "--messages"
                         : given->objects ? "--objects"
                         : given->limit   ? "--limit"
                                          : NULL;
  if (for_runs && !run)
    fail("%s is for a run, as in: orchard-inspect --run --messages -- ./app", for_runs);
  const char *limit = given->limit;
  if (limit &&
      (strlen(limit) > 9 || limit[strspn(limit, "0123456789")] || !strtoul(limit, NULL, 10)))
    fail("--limit needs a number from 1 to 999999999, not '%s'", printable(limit));
}

static void validate(const options *given, bool run) {
  validate_run_options(given, run);
  const source_options *source = &given->source;
  const char *for_sources = given->brief          ? "--brief"
                            : given->rewrite      ? "--rewrite"
                            : source->with_ir     ? "--ir"
                            : source->compare_arc ? "--compare-arc"
                            : source->database    ? "-p"
                                                  : NULL;
  if (run && !given->command.count)
    fail("--run needs a program, as in: orchard-inspect --run -- ./app");
  if (run && (given->check || for_sources))
    fail("%s does not go with --run", given->check ? "--check" : for_sources);
  if (!run && !given->files.count)
    fail("no file to inspect; try --help");
  if (given->brief && (source->with_ir || source->compare_arc || given->check))
    fail("--brief does not go with --ir, --compare-arc or --check");
  if (given->rewrite &&
      (given->brief || source->with_ir || source->compare_arc || given->check || given->filter))
    fail("--rewrite does not go with --brief, --ir, --compare-arc, --check or --class");
  bool has_source = false;
  EACH (file, given->files) {
    has_source |= is_source(*file, source);
    if (given->rewrite && !is_source(*file, source))
      fail("--rewrite is for source files (.m or .mm), and %s is not one", *file);
  }
  if (!has_source && (for_sources || source->flags.count))
    fail("%s is for source files (.m or .mm), and %s is not one",
         for_sources ? for_sources : "what follows --", given->files.items[0]);
}

options parse_options(int count, char **arguments) {
  options given = {0};
  bool run = false;
  // "-" hands over the file names in order, so that what is left is what follows "--".
  for (int option; !(run && given.files.count) &&
                   (option = getopt_long(count, arguments, "-:ho:p:", known, NULL)) != -1;) {
    switch (option) {
    case 1:
      PUSH(given.files, optarg);
      break;
    case BRIEF:
      given.brief = true;
      break;
    case REWRITE:
      given.rewrite = true;
      break;
    case IR:
      given.source.with_ir = true;
      break;
    case COMPARE_ARC:
      given.source.compare_arc = true;
      break;
    case 'p':
      set_once(&given.source.database, "-p");
      break;
    case CHECK:
      given.check = true;
      break;
    case RUN:
      if (given.files.count)
        fail("the program comes after --run, as in: orchard-inspect --run -- ./app");
      run = true;
      break;
    case MESSAGES:
      given.messages = true;
      break;
    case OBJECTS:
      set_once(&given.objects, "--objects");
      break;
    case LIMIT:
      set_once(&given.limit, "--limit");
      break;
    case ALL:
      given.all = true;
      break;
    case CLASS:
      set_once(&given.filter, "--class");
      break;
    case JSON:
      given.json = true;
      break;
    case HTML:
      set_once(&given.html, "--html");
      break;
    case 'o':
      set_once(&given.output, "--output");
      break;
    case 'h':
      fputs(help, stdout);
      exit(EXIT_SUCCESS);
    case VERSION:
      puts("orchard-inspect " ORCHARD_VERSION);
      exit(EXIT_SUCCESS);
    case ':':
      fail("%s needs a value; try --help", arguments[optind - 1]);
    default:
      fail("unknown option %s; clang's flags go after --, and --help lists the others",
           optopt > 0 && optopt < BRIEF ? arena_format("-%c", optopt) : arguments[optind - 1]);
    }
  }
  if (run) {
    given.command = given.files;
    given.files = (string_list){0};
  }
  string_list *rest = run ? &given.command : &given.source.flags;
  for (int i = optind; i < count; i++)
    PUSH(*rest, arguments[i]);
  given.source.with_listing = given.rewrite || given.json || given.html;
  validate(&given, run);
  return given;
}
