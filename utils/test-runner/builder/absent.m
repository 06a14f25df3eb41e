#import "builder/absent.h"
#import "options.h"

static NSString *const INTERFACE = @"a user interface", *const NETWORK = @"the network",
                       *const OTHER = @"a part of macOS that Orchard lacks";

static NSDictionary<NSString *, Strings *> *absentFrameworks(void) {
  return @{
    INTERFACE : @[
      @"UIKit", @"AppKit", @"Cocoa", @"WatchKit", @"QuartzCore", @"WebKit", @"Carbon",
      @"ApplicationServices", @"CoreText", @"CoreImage", @"ImageIO", @"MapKit"
    ],
    NETWORK : @[ @"CFNetwork", @"Network", @"SystemConfiguration" ],
    OTHER : @[
      @"CoreData", @"CoreLocation", @"CoreServices", @"MobileCoreServices", @"Security",
      @"AVFoundation", @"IOKit"
    ],
  };
}

// Each has a stand-in, mostly empty, so that the functions which do without it can still be built.
static Strings *absentHeaders(void) {
  return @[
    @"asl.h", @"notify.h", @"notify_keys.h", @"libunwind.h", @"libproc.h", @"sys/sysctl.h",
    @"sys/event.h", @"mach/mach.h", @"mach/mach_host.h", @"mach/task.h", @"mach-o/dyld.h",
    @"mach-o/getsect.h", @"mach-o/loader.h", @"os/activity.h", @"os/signpost.h",
    @"CommonCrypto/CommonCryptor.h", @"CommonCrypto/CommonKeyDerivation.h"
  ];
}

static NSString *needOfFramework(NSString *name) {
  if ([absentHeaders() containsObject:name])
    return OTHER;
  for (NSString *need in absentFrameworks())
    if (name && [absentFrameworks()[need] containsObject:name])
      return need;
  return nil;
}

// Classes are named, so that a header can mention them, but never defined.
static NSString *standInText(NSString *name) {
  if ([name hasSuffix:@".h"])
    return [name isEqual:@"libunwind.h"] ? @"#include <orchard/unwind_cursor.h>\n" : @"";
  NSString *coreData = @"@class NSEntityDescription, NSFetchRequest, NSManagedObject, "
                       @"NSManagedObjectContext, NSManagedObjectModel;\n";
  NSString *appKit = @"#import <QuartzCore/QuartzCore.h>\n@class NSApplication, NSColor, NSEvent, "
                     @"NSFont, NSImage, NSView, NSViewController, NSWindow;\n";
  NSString *own = @{
    @"AppKit" : appKit,
    @"Cocoa" : @"#import <AppKit/AppKit.h>\n#import <CoreData/CoreData.h>\n",
    @"CoreData" : coreData,
    @"QuartzCore" : @"#import <orchard/quartz_values.h>\n@class CALayer;\n",
    @"UIKit" : @"#import <QuartzCore/QuartzCore.h>\n#import <orchard/uikit_values.h>\n@class "
               @"UIApplication, UIColor, UIFont, UIImage, UIView, UIViewController, UIWindow;\n",
  }[name];
  return formatted(@"#import <CoreGraphics/CoreGraphics.h>\n#import <Foundation/Foundation.h>\n%@",
                   own ?: @"");
}

Strings *standInFlags(void) {
  NSString *folder = [options.buildFolder stringByAppendingPathComponent:@"stand-ins"];
  for (Strings *names in absentFrameworks().allValues)
    for (NSString *name in names) {
      writeTextIfChanged(formatted(@"%@/%@/%@.h", folder, name, name), standInText(name));
      writeTextIfChanged(
          formatted(@"%@/%@/module.modulemap", folder, name),
          formatted(@"module %@ [system] {\n  header \"%@.h\"\n  export *\n}\n", name, name));
    }
  for (NSString *header in absentHeaders())
    writeTextIfChanged([folder stringByAppendingPathComponent:header], standInText(header));
  return @[ @"-idirafter", folder ];
}

// A framework's name, or one of the absent headers.
static NSString *missingImport(NSString *text) {
  NSString *header = captures(@"'([^']+)' file not found", text).firstObject;
  if ([absentHeaders() containsObject:header])
    return header;
  return captures(@"(?:^|error: )(?:'|module ')([^/']+)(?:/[^']*' file|') not found", text)
      .firstObject;
}

NSString *frameworkToStandIn(NSString *log) {
  return needOfFramework(missingImport(log)) ? missingImport(log) : nil;
}

static BOOL begins(NSString *name, NSString *pattern) {
  return captures(formatted(@"\\A(%@)", pattern), name).count > 0;
}

// Apple's frameworks are known by the prefixes of their names.
static NSString *needOfName(NSString *name) {
  if (begins(name, @"NS(Mutable|Cached)?URL(Session|Connection|Request|Response|Prot|Cache|Cred|"
                   @"Auth)|NSHTTP|NSNetService|NSHost|k?CF(Host|HTTP|Socket)|k?SCNetwork"))
    return NETWORK;
  if (begins(name, @"NS(Managed|Entity|Fetch|Persistent|AttributeDesc|RelationshipDesc)|"
                   @"(CL|AV|k?Sec|k?CC)[A-Z][a-z]|(unw|_dyld|asl|notify|mach|vm|task|host|os)_|"
                   @"aslc|aslm|sysctl|kinfo_|kevent|kqueue|getmntinfo|dispatch_io"))
    return OTHER;
  if (begins(name,
             @"k?(UI|CA|CT|CI|WK|MK)[A-Z][a-z]|k?CG(Color|Context|Image|Path|Font|Bitmap)|"
             @"NS(Alert|Application|BezierPath|Button|Color|Control|Document|Event|Font|Image|"
             @"Menu|Pasteboard|Responder|Screen|TableView|Text(?!Check)|View|Window|Workspace)"))
    return INTERFACE;
  return nil;
}

NSString *frameworkTakenForGranted(NSString *log) {
  if (captures(@"error: .*'((UI|CA)[A-Z][a-z]|\\w+(With|From)CG|CG\\w+Value)", log).count)
    return @"UIKit";
  return captures(@"error: 'NS(Application|Color|Event|Font|Image|View|Window)", log).count
             ? @"AppKit"
             : nil;
}

NSString *reasonForError(NSString *message) {
  NSString *missing = missingImport(message), *need = needOfFramework(missing);
  NSString *unknown =
      captures(@"(undeclared|unknown type|cannot find|no type or protocol|does not have)", message)
              .count
          ? captures(@"'(\\w+)", message).firstObject
          : nil;
  need = need ?: needOfName(unknown ?: @"");
  if ([message containsString:@"-Swift.h"])
    need = @"Swift";
  else if (!need && begins(unknown ?: @"", @"k?(NS|CF)[A-Z]+[a-z]") &&
           ![message containsString:@"did you mean"] && !NSClassFromString(unknown))
    need = @"more of Foundation";
  else if (!need && missing)
    need = formatted(@"%@, which is not in the project (--with PATH supplies a library)", missing);
  return need ? formatted(@"it needs %@: %@", need, message)
              : formatted(@"it does not compile: %@", message);
}

NSString *reasonForLog(NSString *log) {
  Strings *messages = captures(@"^(?:\\S.*? )?error: (.*)", log);
  for (NSString *message in messages)
    if (isNeed(reasonForError(message)))
      return reasonForError(message);
  return reasonForError(messages.firstObject ?: @"the compiler failed");
}

BOOL isNeed(NSString *reason) { return [reason hasPrefix:@"it needs"]; }
