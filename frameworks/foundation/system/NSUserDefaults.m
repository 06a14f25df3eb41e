// The search through the domains, and conversions between types. defaults_file.h has the storage.
#include "support/raise.h"
#include "system/defaults_file.h"
#include <Foundation/NSBundle.h>
#include <Foundation/NSData.h>
#include <Foundation/NSHashTable.h>
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSKeyValueObserving.h>
#include <Foundation/NSKeyedArchiver.h>
#include <Foundation/NSLocale.h>
#include <Foundation/NSProcessInfo.h>
#include <Foundation/NSPropertyList.h>
#include <Foundation/NSURL.h>
#include <Foundation/NSUserDefaults.h>

#include <dispatch/dispatch.h>

NSString *const NSGlobalDomain = @"NSGlobalDomain";
NSString *const NSArgumentDomain = @"NSArgumentDomain";
NSString *const NSRegistrationDomain = @"NSRegistrationDomain";
NSNotificationName const NSUserDefaultsDidChangeNotification =
    @"NSUserDefaultsDidChangeNotification";

static id listIn(NSData *data) {
  return [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:NULL];
}

// "-key value" pairs. A value that starts as a collection or a quoted string is a property list.
static NSDictionary *readArguments(void) {
  NSArray<NSString *> *arguments = NSProcessInfo.processInfo.arguments;
  NSMutableDictionary *domain = [NSMutableDictionary dictionary];
  for (NSUInteger i = 1; i + 1 < arguments.count; i++) {
    if (![arguments[i] hasPrefix:@"-"] || arguments[i].length == 1)
      continue;
    NSString *key = [arguments[i] substringFromIndex:1], *text = arguments[++i];
    bool structured = text.length && [@"({<\"" containsString:[text substringToIndex:1]];
    domain[key] =
        (structured ? listIn([text dataUsingEncoding:NSUTF8StringEncoding]) : nil) ?: text;
  }
  return [[domain copy] autorelease];
}

// All instances share these. @synchronized on the dictionary guards it.
static NSMutableDictionary<NSString *, NSDictionary *> *volatileDomains(void) {
  static NSMutableDictionary *domains;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    domains = [@{NSArgumentDomain : readArguments(), NSRegistrationDomain : @{}} mutableCopy];
  });
  return domains;
}

// Guarded by the same lock.
static NSHashTable<NSUserDefaults *> *observedInstances;

static _NSDefaultsFile *fileFor(NSString *domain) { return [_NSDefaultsFile fileForDomain:domain]; }

// A copy that is immutable at every level.
static id frozen(id value, NSString *key) {
  NSData *data = [NSPropertyListSerialization dataWithPropertyList:value
                                                            format:NSPropertyListBinaryFormat_v1_0
                                                           options:0
                                                             error:NULL];
  if (!data)
    raiseFormat(NSInvalidArgumentException,
                @"Attempt to insert non-property list object %@ for key %@", value, key);
  return listIn(data);
}

// What a Mac's global domain always has.
static id systemSetting(NSString *key) {
  if ([key isEqual:@"AppleLanguages"])
    return NSLocale.preferredLanguages;
  return [key isEqual:@"AppleLocale"] ? NSLocale.currentLocale.localeIdentifier : nil;
}

static id ofClass(id value, Class cls) { return [value isKindOfClass:cls] ? value : nil; }

// A number or a string, which both answer -integerValue and the like.
static id scalar(id value) {
  return ofClass(value, NSNumber.class) ?: ofClass(value, NSString.class);
}

@interface NSUserDefaults ()
@property(copy) NSArray<_NSDefaultsFile *> *files; // its own, the added suites, the global domain
@end

@implementation NSUserDefaults

+ (NSUserDefaults *)standardUserDefaults {
  static NSUserDefaults *shared;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    shared = [NSUserDefaults new];
  });
  return shared;
}

+ (void)resetStandardUserDefaults {
  [self.standardUserDefaults synchronize];
}

- (instancetype)init {
  return [self initWithSuiteName:nil];
}

- (instancetype)initWithSuiteName:(NSString *)suitename {
  if (!(self = [super init]))
    return nil;
  NSString *identifier = NSBundle.mainBundle.bundleIdentifier;
  if ([suitename isEqual:NSGlobalDomain] || [suitename isEqual:identifier]) {
    [self release];
    return nil;
  }
  self.files = @[ fileFor(suitename ?: identifier ?: NSProcessInfo.processInfo.processName), fileFor(NSGlobalDomain) ];
  return self;
}

- (void)dealloc {
  [_files release];
  [super dealloc];
}

- (id)objectForKey:(NSString *)defaultName {
  if (!defaultName)
    return nil;
  id value = [self volatileDomainForName:NSArgumentDomain][defaultName];
  for (_NSDefaultsFile *file in self.files)
    value = value ?: [file objectForKey:defaultName];
  return value ?: systemSetting(defaultName) ?: [self volatileDomainForName:NSRegistrationDomain][defaultName];
}

- (NSDictionary<NSString *, id> *)dictionaryRepresentation {
  NSMutableDictionary *all = [NSMutableDictionary
      dictionaryWithDictionary:[self volatileDomainForName:NSRegistrationDomain]];
  for (_NSDefaultsFile *file in self.files.reverseObjectEnumerator)
    [all addEntriesFromDictionary:file.contents];
  [all addEntriesFromDictionary:[self volatileDomainForName:NSArgumentDomain]];
  return all;
}

// clang-format off
- (NSArray *)arrayForKey:(NSString *)key { return ofClass([self objectForKey:key], NSArray.class); }
- (NSData *)dataForKey:(NSString *)key { return ofClass([self objectForKey:key], NSData.class); }
- (NSInteger)integerForKey:(NSString *)key { return [scalar([self objectForKey:key]) integerValue]; }
- (float)floatForKey:(NSString *)key { return [scalar([self objectForKey:key]) floatValue]; }
- (double)doubleForKey:(NSString *)key { return [scalar([self objectForKey:key]) doubleValue]; }
- (BOOL)boolForKey:(NSString *)key { return [scalar([self objectForKey:key]) boolValue]; }
- (id)valueForKey:(NSString *)key { return [self objectForKey:key]; }

- (void)setInteger:(NSInteger)value forKey:(NSString *)key { [self setObject:@(value) forKey:key]; }
- (void)setFloat:(float)value forKey:(NSString *)key { [self setObject:@(value) forKey:key]; }
- (void)setDouble:(double)value forKey:(NSString *)key { [self setObject:@(value) forKey:key]; }
- (void)setBool:(BOOL)value forKey:(NSString *)key { [self setObject:value ? @YES : @NO forKey:key]; }
- (void)setValue:(id)value forKey:(NSString *)key { [self setObject:value forKey:key]; }
// clang-format on

- (NSString *)stringForKey:(NSString *)defaultName {
  return [scalar([self objectForKey:defaultName]) description];
}

- (NSDictionary<NSString *, id> *)dictionaryForKey:(NSString *)defaultName {
  return ofClass([self objectForKey:defaultName], NSDictionary.class);
}

- (NSArray<NSString *> *)stringArrayForKey:(NSString *)defaultName {
  NSArray *array = [self arrayForKey:defaultName];
  for (id member in array)
    if (!ofClass(member, NSString.class))
      return nil;
  return array;
}

// A file URL is kept as its path, and any other as an archive.
- (NSURL *)URLForKey:(NSString *)defaultName {
  id value = [self objectForKey:defaultName];
  if (ofClass(value, NSData.class))
    return [NSKeyedUnarchiver unarchivedObjectOfClass:NSURL.class fromData:value error:NULL];
  return ofClass(value, NSString.class)
             ? [NSURL fileURLWithPath:[value stringByExpandingTildeInPath]]
             : nil;
}

- (void)setURL:(NSURL *)url forKey:(NSString *)defaultName {
  id value = url.path.stringByAbbreviatingWithTildeInPath;
  if (url && !url.fileURL)
    value = [NSKeyedArchiver archivedDataWithRootObject:url requiringSecureCoding:YES error:NULL];
  [self setObject:value forKey:defaultName];
}

static NSArray<NSUserDefaults *> *observedReadersOf(_NSDefaultsFile *file) {
  NSMutableArray *readers = [NSMutableArray array];
  @synchronized(volatileDomains()) {
    for (NSUserDefaults *defaults in observedInstances)
      if ([defaults.files containsObject:file])
        [readers addObject:defaults];
  }
  return readers;
}

- (void)setObservationInfo:(void *)info {
  super.observationInfo = info;
  @synchronized(volatileDomains()) {
    observedInstances = observedInstances ?: [NSHashTable.weakObjectsHashTable retain];
    info ? [observedInstances addObject:self] : [observedInstances removeObject:self];
  }
}

// The observers of every instance that reads the file are told.
static void change(_NSDefaultsFile *file, NSString *key, id value) {
  id old = [file objectForKey:key];
  if (!old && !value)
    return;
  NSArray<NSUserDefaults *> *readers = [old isEqual:value] ? nil : observedReadersOf(file);
  for (NSUserDefaults *reader in readers)
    [reader willChangeValueForKey:key];
  [file setObject:value forKey:key];
  for (NSUserDefaults *reader in readers)
    [reader didChangeValueForKey:key];
}

static void announce(NSUserDefaults *self) {
  [NSNotificationCenter.defaultCenter postNotificationName:NSUserDefaultsDidChangeNotification
                                                    object:self];
}

// -setObject:forKey: tells the observers itself.
+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  return NO;
}

- (void)setObject:(id)value forKey:(NSString *)defaultName {
  REQUIRE(defaultName);
  change(self.files[0], defaultName, value ? frozen(value, defaultName) : nil);
  announce(self);
}

- (void)removeObjectForKey:(NSString *)defaultName {
  REQUIRE(defaultName);
  change(self.files[0], defaultName, nil);
  announce(self);
}

- (BOOL)synchronize {
  return [_NSDefaultsFile saveAll];
}

- (void)registerDefaults:(NSDictionary<NSString *, id> *)registrationDictionary {
  @synchronized(volatileDomains()) {
    NSMutableDictionary *all = [NSMutableDictionary
        dictionaryWithDictionary:[self volatileDomainForName:NSRegistrationDomain]];
    for (NSString *key in registrationDictionary)
      all[key] = frozen(registrationDictionary[key], key);
    volatileDomains()[NSRegistrationDomain] = [[all copy] autorelease];
  }
  announce(self);
}

- (void)addSuiteNamed:(NSString *)suiteName {
  _NSDefaultsFile *suite = fileFor(suiteName);
  @synchronized(volatileDomains()) {
    NSMutableArray *files = [NSMutableArray arrayWithArray:self.files];
    if (![files containsObject:suite])
      [files insertObject:suite atIndex:files.count - 1];
    self.files = files;
  }
}

- (void)removeSuiteNamed:(NSString *)suiteName {
  _NSDefaultsFile *suite = fileFor(suiteName);
  @synchronized(volatileDomains()) {
    NSMutableArray *files = [NSMutableArray arrayWithArray:self.files];
    [files removeObject:suite inRange:NSMakeRange(1, files.count - 2)];
    self.files = files;
  }
}

- (NSArray<NSString *> *)volatileDomainNames {
  @synchronized(volatileDomains()) {
    return volatileDomains().allKeys;
  }
}

- (NSDictionary<NSString *, id> *)volatileDomainForName:(NSString *)domainName {
  @synchronized(volatileDomains()) {
    return [[volatileDomains()[domainName] retain] autorelease] ?: @{};
  }
}

- (void)setVolatileDomain:(NSDictionary<NSString *, id> *)domain forName:(NSString *)domainName {
  @synchronized(volatileDomains()) {
    volatileDomains()[domainName] = frozen(domain, domainName);
  }
  announce(self);
}

- (void)removeVolatileDomainForName:(NSString *)domainName {
  @synchronized(volatileDomains()) {
    [volatileDomains() removeObjectForKey:domainName];
  }
  announce(self);
}

- (NSDictionary<NSString *, id> *)persistentDomainForName:(NSString *)domainName {
  NSDictionary *contents = domainName ? fileFor(domainName).contents : nil;
  return contents.count ? contents : nil;
}

- (void)setPersistentDomain:(NSDictionary<NSString *, id> *)domain forName:(NSString *)domainName {
  if (!domainName) // as when a program without an identifier removes its own domain
    return;
  _NSDefaultsFile *file = fileFor(domainName);
  NSDictionary *contents = frozen(domain ?: @{}, domainName);
  for (NSString *key in file.contents)
    if (!contents[key])
      change(file, key, nil);
  for (NSString *key in contents)
    change(file, key, contents[key]);
  announce(self);
}

- (void)removePersistentDomainForName:(NSString *)domainName {
  [self setPersistentDomain:@{} forName:domainName];
}

@end
