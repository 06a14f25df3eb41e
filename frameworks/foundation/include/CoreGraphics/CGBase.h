// The number that geometry is measured in.
#ifndef ORCHARD_COREGRAPHICS_CGBASE_H
#define ORCHARD_COREGRAPHICS_CGBASE_H

#include <CoreFoundation/CFBase.h>
#include <float.h>

typedef double CGFloat;
#define CGFLOAT_DEFINED 1
#define CGFLOAT_IS_DOUBLE 1
#define CGFLOAT_TYPE double
#define CGFLOAT_MIN DBL_MIN
#define CGFLOAT_MAX DBL_MAX
#define CGFLOAT_EPSILON DBL_EPSILON

#define CG_EXTERN CF_EXPORT
#define CG_INLINE CF_INLINE
#define CG_BOXABLE __attribute__((objc_boxable))

#endif
