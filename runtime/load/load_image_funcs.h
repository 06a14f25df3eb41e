// The functions that a program has given to objc_addLoadImageFunc.
#ifndef ORCHARD_LOAD_LOAD_IMAGE_FUNCS_H
#define ORCHARD_LOAD_LOAD_IMAGE_FUNCS_H

// Calls each function for the images that it has not been told of yet. The caller holds no lock.
void callLoadImageFuncs(void);

#endif
