#include "class/image.h"

#include "class/class.h"

#include <errno.h>

vector_t images;
static table_t imagesByStart;

void image_add(image_t *image) {
  ASSERT_LOCKED(&runtimeLock);
  vector_append(&images, image);
  table_add(&imagesByStart, image->start)->value = image;
}

bool image_isMapped(const image_t *image) {
  ASSERT_LOCKED(&runtimeLock);
  return table_get(&imagesByStart, image->start);
}

image_t *image_containing(const void *address) {
  ASSERT_LOCKED(&runtimeLock);
  for (size_t i = images.count; i > 0; i--) {
    image_t *image = images.items[i - 1];
    if (image_contains(image, address))
      return image;
  }
  return NULL;
}

const char *image_path(image_t *image) {
  ASSERT_LOCKED(&runtimeLock);
  if (!*image->path) {
    const char *program = realpath("/proc/self/exe", NULL);
    image->path = program ? program : program_invocation_name;
  }
  return image->path;
}
