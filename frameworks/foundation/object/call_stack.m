#include "object/call_stack.h"

#include <Foundation/NSString.h>
#include <Foundation/NSValue.h>
#include <elfutils/libdwfl.h>
#include <errno.h>
#include <link.h>
#include <string.h>
#include <unwind.h>

typedef struct walk_t {
  void **frames;
  size_t count, capacity;
  bool pastOwnFrame;
} walk_t;

static _Unwind_Reason_Code recordFrame(struct _Unwind_Context *context, void *argument) {
  walk_t *walk = argument;
  uintptr_t address = _Unwind_GetIP(context);
  if (!address || walk->count == walk->capacity)
    return _URC_END_OF_STACK;
  if (walk->pastOwnFrame)
    walk->frames[walk->count++] = (void *)address;
  walk->pastOwnFrame = true;
  return _URC_NO_REASON;
}

__attribute__((noinline)) size_t callStack_record(void **frames, size_t capacity) {
  walk_t walk = {.frames = frames, .capacity = capacity};
  _Unwind_Backtrace(recordFrame, &walk);
  return walk.count;
}

NSArray<NSNumber *> *callStack_box(void *const *frames, size_t count) {
  NSMutableArray *addresses = [NSMutableArray array];
  for (size_t i = 0; i < count; i++)
    [addresses addObject:@((NSUInteger)frames[i])];
  return addresses;
}

__attribute__((noinline)) NSArray<NSNumber *> *callStack_returnAddresses(void) {
  enum { OWN_FRAMES = 2 }; // this function and the method that asks
  void *frames[CALL_STACK_MAX_FRAMES];
  size_t count = callStack_record(frames, CALL_STACK_MAX_FRAMES);
  return callStack_box(frames + OWN_FRAMES, MAX(count, (size_t)OWN_FRAMES) - OWN_FRAMES);
}

// ---- Names ----

static const char *lastComponent(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

static int reportImage(struct dl_phdr_info *image, __unused size_t size, void *session) {
  bool isProgram = !image->dlpi_name[0];
  dwfl_report_elf(session,
                  isProgram ? program_invocation_short_name : lastComponent(image->dlpi_name),
                  isProgram ? "/proc/self/exe" : image->dlpi_name, -1, image->dlpi_addr, true);
  return 0;
}

// libdw's standard search would load libdebuginfod, and might go to the network.
static int findNoSeparateFile(__unused Dwfl_Module *image, __unused void **data,
                              __unused const char *name, __unused Dwarf_Addr base,
                              __unused const char *file, __unused const char *link,
                              __unused GElf_Word checksum, __unused char **found) {
  return -1;
}

static void endSession(Dwfl **session) { dwfl_end(*session); }

static NSString *nameOf(const char *name) { return (name ? @(name) : nil) ?: @"???"; }

// dwfl_module_getsrc needs the index .debug_aranges, which clang does not write.
static Dwarf_Line *sourceLineAt(Dwfl_Module *image, Dwarf_Addr address) {
  Dwarf_Addr bias;
  for (Dwarf_Die *unit = NULL; (unit = dwfl_module_nextcu(image, unit, &bias));)
    if (dwarf_haspc(unit, address - bias) > 0)
      return dwarf_getsrc_die(unit, address - bias);
  return NULL;
}

static NSString *describeFrame(Dwfl *session, NSUInteger number, NSUInteger address,
                               bool withSource) {
  enum { IMAGE_WIDTH = 35 };
  // A call that does not return may be a function's last instruction, so look just before.
  Dwarf_Addr call = address - 1;
  Dwfl_Module *image = session ? dwfl_addrmodule(session, call) : NULL;
  Dwarf_Addr base = 0;
  NSString *imageName = nameOf(dwfl_module_info(image, NULL, &base, NULL, NULL, NULL, NULL, NULL));
  GElf_Off offset;
  GElf_Sym entry;
  const char *symbol = dwfl_module_addrinfo(image, call, &offset, &entry, NULL, NULL, NULL);
  NSString *line = [NSString stringWithFormat:@"%-4lu%@ 0x%016lx %@ + %lu", number,
                                              [imageName stringByPaddingToLength:IMAGE_WIDTH
                                                                      withString:@" "
                                                                 startingAtIndex:0],
                                              address, symbol ? nameOf(symbol) : imageName,
                                              symbol ? offset + 1 : address - base];

  Dwarf_Line *source = withSource && image ? sourceLineAt(image, call) : NULL;
  int row = 0;
  dwarf_lineno(source, &row);
  const char *file = source ? dwarf_linesrc(source, NULL, NULL) : NULL;
  return file && row ? [line stringByAppendingFormat:@" (%@:%d)", nameOf(lastComponent(file)), row]
                     : line;
}

NSArray<NSString *> *callStack_symbols(NSArray<NSNumber *> *addresses, bool withSources) {
  static const Dwfl_Callbacks callbacks = {.find_debuginfo = findNoSeparateFile};
  __attribute__((cleanup(endSession))) Dwfl *session = dwfl_begin(&callbacks);
  if (session) {
    dl_iterate_phdr(reportImage, session);
    dwfl_report_end(session, NULL, NULL);
  }
  NSMutableArray *lines = [NSMutableArray array];
  for (NSNumber *address in addresses)
    [lines
        addObject:describeFrame(session, lines.count, address.unsignedIntegerValue, withSources)];
  return lines;
}
