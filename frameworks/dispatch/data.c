// Data is a leaf, which owns a buffer, or a list of slices of leaves. A leaf's list is its own
// whole buffer, so that reading treats the two alike.
#include "object.h"

#include <Block.h>
#include <stdlib.h>
#include <sys/mman.h>

DECLARE_CLASS(dispatch_data);
DECLARE_CLASS(dispatch_data_empty);

typedef struct slice_t {
  dispatch_data_t leaf; // retained, except by itself
  const char *bytes;
  size_t size;
} slice_t;

struct dispatch_data_s {
  object_t object;
  dispatch_block_t destructor; // only in a leaf
  size_t size, count;
  slice_t slices[];
};

static struct dispatch_data_s empty = {.object.isa = &dispatch_data_empty_class};

// Only their addresses matter.
const dispatch_block_t _dispatch_data_destructor_free = ^{
  crash("DISPATCH_DATA_DESTRUCTOR_FREE is not to be called");
};
const dispatch_block_t _dispatch_data_destructor_munmap = ^{
  crash("DISPATCH_DATA_DESTRUCTOR_MUNMAP is not to be called");
};

static void destroyBuffer(const void *buffer, size_t size, dispatch_queue_t queue,
                          dispatch_block_t destructor) {
  if (destructor == DISPATCH_DATA_DESTRUCTOR_FREE)
    free((void *)buffer);
  else if (destructor == DISPATCH_DATA_DESTRUCTOR_MUNMAP)
    munmap((void *)buffer, size);
  else if (destructor)
    dispatch_async(queue ?: dispatch_get_global_queue(0, 0), destructor);
}

static void disposeOfData(dispatch_object_t object) {
  dispatch_data_t data = object;
  if (data->destructor) {
    destroyBuffer(data->slices[0].bytes, data->size, data->object.target, data->destructor);
    _Block_release(data->destructor);
    return;
  }
  for (size_t i = 0; i < data->count; i++)
    release(data->slices[i].leaf);
}

static dispatch_data_t createWithRoom(size_t slices) {
  static const kind_t kind = {.dispose = disposeOfData};
  return object_create(&dispatch_data_class, &kind, sizeof empty + slices * sizeof(slice_t));
}

static void appendSlice(dispatch_data_t data, slice_t slice) {
  if (slice.leaf != data)
    retain(slice.leaf);
  data->slices[data->count++] = slice;
  if (__builtin_add_overflow(data->size, slice.size, &data->size))
    crash("the size of a data object overflows");
}

static dispatch_data_t createWithSlice(slice_t slice) {
  if (slice.size == slice.leaf->size)
    return retain(slice.leaf);
  dispatch_data_t data = createWithRoom(1);
  appendSlice(data, slice);
  return data;
}

dispatch_data_t dispatch_data_get_empty_np(void) { return &empty; }

size_t dispatch_data_get_size(dispatch_data_t data) { return data->size; }

dispatch_data_t dispatch_data_create(const void *buffer, size_t size, dispatch_queue_t queue,
                                     dispatch_block_t destructor) {
  if (!buffer || !size) {
    destroyBuffer(buffer, size, queue, destructor);
    return &empty;
  }
  dispatch_data_t data = createWithRoom(1);
  data->object.target = retain(queue);
  data->destructor = _Block_copy(destructor ?: DISPATCH_DATA_DESTRUCTOR_FREE);
  appendSlice(
      data,
      (slice_t){data, destructor ? buffer : memcpy(allocated(malloc(size)), buffer, size), size});
  return data;
}

dispatch_data_t dispatch_data_create_concat(dispatch_data_t first, dispatch_data_t second) {
  if (!first->size || !second->size)
    return retain(first->size ? first : second);
  dispatch_data_t data = createWithRoom(first->count + second->count);
  for (size_t i = 0; i < first->count; i++)
    appendSlice(data, first->slices[i]);
  for (size_t i = 0; i < second->count; i++)
    appendSlice(data, second->slices[i]);
  return data;
}

// Returns the slice that has the byte at `*offset`, which becomes an offset into that slice.
static const slice_t *findSlice(dispatch_data_t data, size_t *offset) {
  const slice_t *slice = data->slices;
  for (; *offset >= slice->size; slice++)
    *offset -= slice->size;
  return slice;
}

dispatch_data_t dispatch_data_create_subrange(dispatch_data_t data, size_t offset, size_t length) {
  if (offset >= data->size || !length)
    return &empty;
  if (length > data->size - offset)
    length = data->size - offset;
  if (length == data->size)
    return retain(data);

  size_t lastOffset = offset + length - 1;
  const slice_t *first = findSlice(data, &offset), *last = findSlice(data, &lastOffset);
  dispatch_data_t part = createWithRoom(last - first + 1);
  for (const slice_t *slice = first; slice <= last; slice++, offset = 0) {
    size_t end = slice == last ? lastOffset + 1 : slice->size;
    appendSlice(part, (slice_t){slice->leaf, slice->bytes + offset, end - offset});
  }
  return part;
}

dispatch_data_t dispatch_data_create_map(dispatch_data_t data, const void **buffer, size_t *size) {
  if (data->count > 1) {
    char *bytes = allocated(malloc(data->size)), *end = bytes;
    for (size_t i = 0; i < data->count; i++)
      end = mempcpy(end, data->slices[i].bytes, data->slices[i].size);
    data = dispatch_data_create(bytes, data->size, NULL, DISPATCH_DATA_DESTRUCTOR_FREE);
  } else {
    retain(data);
  }
  if (buffer)
    *buffer = data->count ? data->slices[0].bytes : NULL;
  if (size)
    *size = data->size;
  return data;
}

dispatch_data_t dispatch_data_copy_region(dispatch_data_t data, size_t location, size_t *offset) {
  if (location >= data->size) {
    *offset = data->size;
    return &empty;
  }
  size_t inSlice = location;
  const slice_t *slice = findSlice(data, &inSlice);
  *offset = location - inSlice;
  return createWithSlice(*slice);
}

bool dispatch_data_apply(dispatch_data_t data, DISPATCH_NOESCAPE dispatch_data_applier_t applier) {
  bool goesOn = true;
  for (size_t i = 0, offset = 0; goesOn && i < data->count; offset += data->slices[i++].size) {
    dispatch_data_t region = data->count == 1 ? data : data->slices[i].leaf;
    goesOn = applier(region, offset, data->slices[i].bytes, data->slices[i].size);
  }
  return goesOn;
}
