// Data is joined and cut without copying, and its destructor runs after the last part has gone.
// RUN: %objc -Wall -Werror -x c %s -o %t && %run %t
#include "Inputs/check.h"

static bool holds(dispatch_data_t data, const char *text) {
  const void *bytes;
  size_t size;
  dispatch_data_t map = dispatch_data_create_map(data, &bytes, &size);
  bool isSame = size == strlen(text) && memcmp(bytes, text, size) == 0;
  dispatch_release(map);
  return isSame;
}

int main(void) {
  static const char kept[] = "defg";
  dispatch_semaphore_t destroyed = dispatch_semaphore_create(0);
  dispatch_data_t first = dispatch_data_create("abc", 3, NULL, DISPATCH_DATA_DESTRUCTOR_DEFAULT);
  dispatch_data_t second = dispatch_data_create(kept, 4, NULL, ^{
    dispatch_semaphore_signal(destroyed);
  });
  dispatch_data_t both = dispatch_data_create_concat(first, second);
  dispatch_data_t middle = dispatch_data_create_subrange(both, 1, 4);
  VERIFY(holds(both, "abcdefg") && holds(middle, "bcde"));
  VERIFY(dispatch_data_create_subrange(both, 7, 1) == dispatch_data_empty);
  VERIFY(dispatch_data_create(strdup(""), 0, NULL, DISPATCH_DATA_DESTRUCTOR_FREE) ==
         dispatch_data_empty);
  VERIFY(!dispatch_data_apply(
      middle, ^bool(dispatch_data_t region, size_t offset, const void *bytes, size_t size) {
        VERIFY(size == 2 && memcmp(bytes, offset ? "de" : "bc", 2) == 0);
        return bytes != kept;
      }));
  size_t offset;
  dispatch_data_t region = dispatch_data_copy_region(middle, 3, &offset);
  dispatch_release(first), dispatch_release(second), dispatch_release(both),
      dispatch_release(middle);
  VERIFY(offset == 2 && staysQuiet(destroyed) && holds(region, "de"));
  dispatch_release(region);
  await(destroyed);
  dispatch_release(destroyed);
}
