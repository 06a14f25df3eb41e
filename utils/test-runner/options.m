#import "options.h"

#include <getopt.h>

static const char usage[] =
    "usage: orchard-test [OPTION...] [PATH...] [SETTING=VALUE...] [-- CLANG-FLAG...]\n"
    "Builds and runs XCTest tests. PATH is an Xcode project, a workspace, a folder that holds one\n"
    "(by default the current folder), or source files.\n"
    "\n"
    "  --filter PATTERN      run only these tests: Class, method or Class/method, with * and ?\n"
    "  --exclude PATTERN     leave out these tests, files, folders or targets\n"
    "  --target NAME         use this test target, in place of those that would be chosen\n"
    "  --list                list the tests, and run none\n"
    "  --with PATH           find libraries that the project lacks in this other checkout\n"
    "  --configuration NAME  the build configuration (default: Debug)\n"
    "  -O LEVEL              optimize so, whatever the configuration says\n"
    "  --sanitize address|thread\n"
    "  --coverage[=FILE]     print a summary, and write an lcov file\n"
    "  --junit FILE          write a JUnit report\n"
    "  --timeout SECONDS     fail a test that takes longer (default: 120; 0 for no limit)\n"
    "  --build DIR           build there (default: .orchard-build)\n"
    "  -v, --verbose         show each command, and the compiler's warnings\n"
    "\n"
    "The status is 0 if all passed, 1 if anything failed or was not built, 2 if nothing could "
    "run.\n";

@implementation Options
@end

Options *options;

static NSString *absolute(NSString *path) {
  return resolvePath([NSFileManager defaultManager].currentDirectoryPath, path);
}

static NSString *existing(NSString *path) {
  if (!exists(path))
    fail(@"there is no file or folder '%@'", path);
  return absolute(path);
}

static void takeOperand(NSString *operand) {
  NSString *name = captures(@"\\A([A-Z_][A-Z0-9_]*)=", operand).firstObject;
  if (name && !exists(operand))
    options.settings[name] = [operand substringFromIndex:name.length + 1];
  else
    [options.paths addObject:existing(operand)];
}

static void takeOption(int letter, NSString *value) {
  double seconds;
  NSScanner *scanner = [NSScanner scannerWithString:value ?: @""];
  switch (letter) {
  case 1:
    return takeOperand(value);
  case 'f':
    return [options.filters addObject:value];
  case 'x':
    return [options.exclusions addObject:value];
  case 't':
    return [options.targets addObject:value];
  case 'w':
    return [options.dependencyPaths addObject:existing(value)];
  case 'l':
    return [options setOnlyLists:YES];
  case 'v':
    return [options setIsVerbose:YES];
  case 'c':
    return [options setConfiguration:value];
  case 'b':
    return [options setBuildFolder:absolute(value)];
  case 'j':
    return [options setJunitFile:absolute(value)];
  case 'C':
    return [options setCoverageFile:value ? absolute(value) : @""];
  case 'O':
    if (![@[ @"0", @"1", @"2", @"3", @"s", @"z" ] containsObject:value])
      fail(@"-O takes 0, 1, 2, 3, s or z, not '%@'", value);
    return [options.settings setObject:value forKey:@"GCC_OPTIMIZATION_LEVEL"];
  case 's':
    if (![@[ @"address", @"thread" ] containsObject:value])
      fail(@"--sanitize takes address or thread, not '%@'", value);
    return [options setSanitizer:value];
  case 'T':
    if (![scanner scanDouble:&seconds] || !scanner.atEnd || seconds < 0)
      fail(@"--timeout takes a number of seconds, not '%@'", value);
    return [options setTimeout:seconds];
  case 'h':
    fputs(usage, stdout);
    exit(STATUS_PASSED);
  case 'V':
    puts("orchard-test " ORCHARD_VERSION);
    exit(STATUS_PASSED);
  default:
    fputs("See orchard-test --help.\n", stderr);
    exit(STATUS_NOTHING_RAN);
  }
}

static NSString *argumentText(const char *argument) {
  NSString *text = argument ? @(argument) : nil;
  if (argument && !text)
    fail(@"an argument is not UTF-8 text");
  return text;
}

void parseOptions(int argc, char **argv) {
  options = [Options new];
  for (NSString *list in
       @[ @"paths", @"dependencyPaths", @"targets", @"filters", @"exclusions", @"compilerFlags" ])
    [options setValue:[NSMutableArray array] forKey:list];
  options.settings = [NSMutableDictionary dictionary];
  options.buildFolder = absolute(@".orchard-build");
  options.timeout = 120;

  static const struct option known[] = {{"filter", required_argument, NULL, 'f'},
                                        {"exclude", required_argument, NULL, 'x'},
                                        {"target", required_argument, NULL, 't'},
                                        {"with", required_argument, NULL, 'w'},
                                        {"list", no_argument, NULL, 'l'},
                                        {"verbose", no_argument, NULL, 'v'},
                                        {"build", required_argument, NULL, 'b'},
                                        {"configuration", required_argument, NULL, 'c'},
                                        {"junit", required_argument, NULL, 'j'},
                                        {"coverage", optional_argument, NULL, 'C'},
                                        {"sanitize", required_argument, NULL, 's'},
                                        {"timeout", required_argument, NULL, 'T'},
                                        {"help", no_argument, NULL, 'h'},
                                        {"version", no_argument, NULL, 'V'},
                                        {0}};
  // The leading dash keeps operands in their place, so that all after "--" is the compiler's.
  for (int letter; (letter = getopt_long(argc, argv, "-hvO:", known, NULL)) != -1;)
    takeOption(letter, argumentText(optarg));
  while (optind < argc)
    [options.compilerFlags addObject:argumentText(argv[optind++])];

  if (!options.paths.count)
    [options.paths addObject:absolute(@".")];
  if (options.coverageFile && !options.coverageFile.length)
    options.coverageFile = [options.buildFolder stringByAppendingPathComponent:@"coverage.lcov"];
}

BOOL isExcludedFile(NSString *path) {
  for (NSString *pattern in options.exclusions) {
    NSString *place = absolute(pattern);
    if (matchesPattern(formatted(@"*/%@", pattern), path) || [path isEqual:place] ||
        [path hasPrefix:[place stringByAppendingString:@"/"]])
      return YES;
  }
  return NO;
}
