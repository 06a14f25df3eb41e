// The geometry of Core Graphics. There is no drawing.
#ifndef ORCHARD_COREGRAPHICS_COREGRAPHICS_H
#define ORCHARD_COREGRAPHICS_COREGRAPHICS_H

#include <CoreGraphics/CGAffineTransform.h>
#include <CoreGraphics/CGBase.h>
#include <CoreGraphics/CGGeometry.h>

#endif
