// Finding the images with Objective-C in them, by the locator that each one carries (see abi.h).
#ifndef ORCHARD_LOAD_DISCOVER_H
#define ORCHARD_LOAD_DISCOVER_H

#include "class/image.h"

// Appends a new image_t for each such image in the process. `constructing` is the record of the one
// whose constructor is running, which is found whatever has been done to it. The caller holds no
// lock of the runtime's.
void discoverImages(const image_record_t *constructing, vector_t *found);

// Ends the process, naming the image, if the record is of another ABI version.
void checkVersion(const image_record_t *record);

// For the start of a message: the path of a library, or "The program".
const char *nameOfImageAt(const void *address);

// Keeps the image mapped after dlclose: its classes and selectors may be anywhere by then. This
// is a dlopen, so it also runs the constructors that have not begun, its dependencies' first.
void pinImage(const image_t *image);

#endif
