// Messages, files and child processes.
#ifndef ORCHARD_TEST_RUNNER_SUPPORT_H
#define ORCHARD_TEST_RUNNER_SUPPORT_H

#import <Foundation/Foundation.h>

enum { STATUS_PASSED, STATUS_FAILED, STATUS_NOTHING_RAN };

typedef NSArray<NSString *> Strings;
typedef NSMutableArray<NSString *> MutableStrings;

#define formatted(...) [NSString stringWithFormat:__VA_ARGS__]

// One line on standard error, and STATUS_NOTHING_RAN.
void fail(NSString *message, ...) NS_FORMAT_FUNCTION(1, 2) __attribute__((noreturn));
// A line on standard output, among those of the tests.
void say(NSString *message, ...) NS_FORMAT_FUNCTION(1, 2);
// Text from a project, with each control character as a space.
NSString *oneLine(NSString *text);

// `path` from `folder`, without "." or "..". If only the case of its letters is wrong, as a Mac
// allows, it is the file that is there.
NSString *resolvePath(NSString *folder, NSString *path);
// For messages: from the working folder, if it is inside that.
NSString *shortPath(NSString *path);
// A name from a project as one part of a path, which cannot lead out of its folder.
NSString *safeName(NSString *name);
BOOL exists(NSString *path);
BOOL isFolder(NSString *path);
// Sorted, and without hidden ones.
Strings *pathsInFolder(NSString *folder);
BOOL matchesPattern(NSString *pattern, NSString *text);

// In any encoding that an editor saves, with "\n" for every line ending. Nil if it cannot be read.
NSString *readText(NSString *path);
// These make the folders that they need. An unchanged file keeps its time, so nothing is rebuilt.
void makeFolder(NSString *path);
void writeIfChanged(NSString *path, NSData *contents);
void writeTextIfChanged(NSString *path, NSString *text);
void linkFile(NSString *link, NSString *target);

// The first group of each match.
Strings *captures(NSString *pattern, NSString *text);

// A program that is installed beside this one, or one of LLVM's.
NSString *orchardProgram(NSString *name);
NSString *llvmProgram(NSString *name);

// No shell sees a command. With a `pipeEnd`, the child has it as each of `descriptors`.
pid_t spawn(Strings *command, NSString *folder, int pipeEnd, NSArray<NSNumber *> *descriptors);
// Returns the wait status. With `output`, that gets all that the command printed.
int run(Strings *command, NSString **output);

#endif
