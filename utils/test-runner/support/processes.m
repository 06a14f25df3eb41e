#import "support/support.h"

#include <spawn.h>
#include <sys/wait.h>

NSString *orchardProgram(NSString *name) {
  NSString *own = [[NSFileManager defaultManager] destinationOfSymbolicLinkAtPath:@"/proc/self/exe"
                                                                            error:NULL];
  return [own.stringByDeletingLastPathComponent stringByAppendingPathComponent:name];
}

NSString *llvmProgram(NSString *name) { return [@LLVM_BIN stringByAppendingPathComponent:name]; }

pid_t spawn(Strings *command, NSString *folder, int pipeEnd, NSArray<NSNumber *> *descriptors) {
  NSMutableData *arguments = [NSMutableData dataWithLength:(command.count + 1) * sizeof(char *)];
  const char **argv = arguments.mutableBytes;
  for (NSUInteger i = 0; i < command.count; i++)
    argv[i] = command[i].UTF8String ?: "";

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (NSNumber *descriptor in descriptors)
    posix_spawn_file_actions_adddup2(&actions, pipeEnd, descriptor.intValue);
  if (folder)
    posix_spawn_file_actions_addchdir_np(&actions, folder.fileSystemRepresentation);
  pid_t child;
  int error = posix_spawnp(&child, argv[0], &actions, NULL, (char *const *)argv, environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error)
    fail(@"cannot run %@: %s", command[0], strerror(error));
  return child;
}

int run(Strings *command, NSString **output) {
  int ends[2] = {-1, -1}, status;
  if (output && pipe2(ends, O_CLOEXEC) != 0)
    fail(@"cannot make a pipe: %s", strerror(errno));
  pid_t child = spawn(command, nil, ends[1], output ? @[ @STDOUT_FILENO, @STDERR_FILENO ] : @[]);
  if (output) {
    close(ends[1]);
    NSData *bytes = [[[NSFileHandle alloc] initWithFileDescriptor:ends[0]
                                                   closeOnDealloc:YES] readDataToEndOfFile];
    *output = [[NSString alloc] initWithData:bytes encoding:NSUTF8StringEncoding]
                  ?: [[NSString alloc] initWithData:bytes encoding:NSISOLatin1StringEncoding];
  }
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  return status;
}
