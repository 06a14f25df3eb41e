// inotify says only that a file's contents or attributes changed. Comparing its size and its number
// of links with the last ones tells growth from writing, and deletion from a change of mode.
#include "vnode.h"

#include "support.h"

#include <dispatch/source.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ENTRIES_CHANGED = IN_CREATE | IN_DELETE | IN_MOVE };

bool vnode_open(vnode_t *vnode, int file) {
  struct stat status;
  if (fstat(file, &status) != 0)
    return false;
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", file);
  *vnode = (vnode_t){inotify_init1(IN_CLOEXEC | IN_NONBLOCK), status.st_nlink, status.st_size};
  if (vnode->notices < 0 ||
      inotify_add_watch(vnode->notices, path,
                        IN_MODIFY | IN_ATTRIB | IN_MOVE_SELF | ENTRIES_CHANGED) < 0)
    crash("cannot watch a file with inotify: %s", strerror(errno));
  return true;
}

// A notice with a name is about one of a folder's entries, whose contents are not the folder's.
static uint32_t readNotices(int notices) {
  uint32_t seen = 0;
  _Alignas(struct inotify_event) char bytes[16 * (sizeof(struct inotify_event) + NAME_MAX + 1)];
  for (ssize_t length; (length = read(notices, bytes, sizeof bytes)) > 0;)
    for (char *at = bytes; at < bytes + length;) {
      const struct inotify_event *notice = (const struct inotify_event *)at;
      seen |= notice->len ? notice->mask & ENTRIES_CHANGED : notice->mask;
      at += sizeof *notice + notice->len;
    }
  return seen;
}

uintptr_t vnode_takeEvents(vnode_t *vnode, int file) {
  uint32_t seen = readNotices(vnode->notices);
  struct stat status;
  if (fstat(file, &status) != 0)
    return 0;
  uintptr_t events = 0;
  if (seen & (IN_MODIFY | ENTRIES_CHANGED | IN_Q_OVERFLOW))
    events |= DISPATCH_VNODE_WRITE;
  if (S_ISREG(status.st_mode) && status.st_size > vnode->size)
    events |= DISPATCH_VNODE_EXTEND;
  if (seen & IN_MOVE_SELF)
    events |= DISPATCH_VNODE_RENAME;
  if (status.st_nlink != vnode->links)
    events |= DISPATCH_VNODE_LINK;
  else if (seen & IN_ATTRIB)
    events |= DISPATCH_VNODE_ATTRIB;
  if (status.st_nlink < vnode->links && (!S_ISDIR(status.st_mode) || !status.st_nlink))
    events |= DISPATCH_VNODE_DELETE;
  if (seen & IN_UNMOUNT)
    events |= DISPATCH_VNODE_REVOKE;
  vnode->links = status.st_nlink;
  vnode->size = status.st_size;
  return events;
}
