// What happens to an open file or folder, in the terms of DISPATCH_SOURCE_TYPE_VNODE.
#ifndef ORCHARD_DISPATCH_VNODE_H
#define ORCHARD_DISPATCH_VNODE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct vnode_t {
  int notices; // an inotify descriptor, which can be read once something has happened
  nlink_t links;
  off_t size;
} vnode_t;

// False if `file` is not open.
bool vnode_open(vnode_t *vnode, int file);
// The DISPATCH_VNODE flags for all that has happened since the last call.
uintptr_t vnode_takeEvents(vnode_t *vnode, int file);

#endif
