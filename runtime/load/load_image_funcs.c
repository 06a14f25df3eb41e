#include "load/load_image_funcs.h"

#include "class/class.h"
#include "class/image.h"

typedef struct listener_t {
  objc_func_loadImage function;
  size_t imagesSeen;
} listener_t;

static vector_t listeners; // guarded by runtimeLock

// The lock is dropped around each call, so a function may use the runtime or open a library.
void callLoadImageFuncs(void) {
  spinlock_lock(&runtimeLock);
  for (size_t i = 0; i < listeners.count; i++) {
    listener_t *listener = listeners.items[i];
    while (listener->imagesSeen < images.count) {
      const image_t *image = images.items[listener->imagesSeen++];
      spinlock_unlock(&runtimeLock);
      listener->function((const struct mach_header *)image->start);
      spinlock_lock(&runtimeLock);
    }
  }
  spinlock_unlock(&runtimeLock);
}

void objc_addLoadImageFunc(objc_func_loadImage function) {
  listener_t listener = {function, 0};
  spinlock_lock(&runtimeLock);
  vector_append(&listeners, copyBytes(&listener, sizeof listener));
  spinlock_unlock(&runtimeLock);
  callLoadImageFuncs();
}
