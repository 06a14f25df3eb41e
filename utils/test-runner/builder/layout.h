// Where a target's files go in the build folder:
//
//   targets/NAME-HASH/objects/           one for each source, with the step that makes it
//                    /*.hmap             header maps
//                    /Shop.framework/    the product, laid out as Xcode would for its system
#ifndef ORCHARD_TEST_RUNNER_LAYOUT_H
#define ORCHARD_TEST_RUNNER_LAYOUT_H

#import "project/Target.h"

// A name that is safe in a ninja file and different for each `identity`.
NSString *uniqueName(NSString *name, NSString *identity);

@interface Target (Layout)
@property(readonly) NSString *buildFolder;
@property(readonly) NSString *bundleFolder;    // nil for a plain library
@property(readonly) NSString *binary;          // the program or the shared library
@property(readonly) NSString *resourcesFolder; // nil without a bundle
@property(readonly) NSString *infoFile;
@end

// Copies the resources into the bundle, and writes its Info.plist.
void assembleBundle(Target *target);

#endif
