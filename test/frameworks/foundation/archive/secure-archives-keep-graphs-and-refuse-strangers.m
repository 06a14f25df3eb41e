// An archive keeps shared, cyclic and conditional references, and a secure one makes no object of a
// class that was not asked for.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t && %run %t
#import "expect.h"

static int made;

@interface Node : NSObject <NSSecureCoding>
@property NSMutableArray *children;
@property(weak) Node *parent;
@property int size;
@end

@implementation Node
+ (BOOL)supportsSecureCoding {
  return YES;
}
- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeConditionalObject:_parent forKey:@"parent"];
  [coder encodeObject:_children forKey:@"children"];
  [coder encodeInt:_size forKey:@"$class"];
}
- (instancetype)initWithCoder:(NSCoder *)coder {
  made++;
  _parent = [coder decodeObjectOfClass:Node.class forKey:@"parent"];
  _children = [coder decodeObjectOfClasses:[NSSet setWithObjects:NSArray.class, Node.class, nil]
                                    forKey:@"children"];
  _size = [coder decodeIntForKey:@"$class"];
  return self;
}
@end

@interface Careless : Node
@end

@implementation Careless
- (instancetype)initWithCoder:(NSCoder *)coder {
  return [super initWithCoder:coder];
}
@end

static NSError *error;

static id reopen(id root, Class cls) {
  NSError *failure = nil;
  id found =
      [NSKeyedUnarchiver unarchivedObjectOfClass:cls
                                        fromData:[NSKeyedArchiver archivedDataWithRootObject:root]
                                           error:&failure];
  error = failure;
  return found;
}

int main(void) {
  @autoreleasepool {
    Node *root = [Node new], *child = [Node new];
    root.children = [NSMutableArray arrayWithObjects:child, child, nil];
    child.parent = root;
    child.size = 7;
    Node *copy = reopen(root, Node.class), *first = copy.children[0];
    EXPECT(first == copy.children[1] && first.parent == copy && first.size == 7 && made == 2);
    EXPECT(![(Node *)reopen(child, Node.class) parent] && made == 3);

    EXPECT(!reopen(@[ child ], NSArray.class) && error.code == NSCoderReadCorruptError);
    EXPECT([error.userInfo[NSDebugDescriptionErrorKey] containsString:@"unexpected class 'Node'"]);
    EXPECT(!reopen([Careless new], Node.class) && error.code == NSCoderReadCorruptError &&
           made == 3);
    EXPECT(!reopen(@"text", NSNumber.class) && error.code == NSCoderReadCorruptError);
    EXPECT(!reopen(nil, Node.class) && error.code == NSCoderValueNotFoundError);
    EXPECT(![NSKeyedArchiver archivedDataWithRootObject:[NSObject new]
                                  requiringSecureCoding:YES
                                                  error:NULL]);

    [NSKeyedArchiver setClassName:@"OldNode" forClass:Node.class];
    NSData *renamed = [NSKeyedArchiver archivedDataWithRootObject:child];
    EXPECT_RAISES(NSInvalidUnarchiveOperationException, "(OldNode)",
                  [NSKeyedUnarchiver unarchiveObjectWithData:renamed]);
    [NSKeyedUnarchiver setClass:Node.class forClassName:@"OldNode"];
    EXPECT([(Node *)[NSKeyedUnarchiver unarchiveObjectWithData:renamed] size] == 7);

    NSHashTable *table = [NSHashTable hashTableWithOptions:0];
    NSMapTable *map = NSMapTable.strongToStrongObjectsMapTable;
    NSPointerArray *pointers = NSPointerArray.strongObjectsPointerArray;
    [table addObject:@"a"];
    [map setObject:@1 forKey:@"a"];
    pointers.count = 2;
    [pointers addPointer:@"a"];
    for (id original in @[ table, map, pointers, NSCharacterSet.letterCharacterSet ]) {
      NSData *archive = [NSKeyedArchiver archivedDataWithRootObject:original
                                              requiringSecureCoding:YES
                                                              error:NULL];
      EXPECT([original isEqual:[NSKeyedUnarchiver unarchivedObjectOfClass:[original classForCoder]
                                                                 fromData:archive
                                                                    error:NULL]]);
    }
    NSKeyedArchiver *writer = [[NSKeyedArchiver alloc] initRequiringSecureCoding:YES];
    [writer encodeSize:NSMakeSize(1.5, 2) forKey:@"size"];
    [writer encodeInt:5 forKey:@"age"];
    NSKeyedUnarchiver *reader = [[NSKeyedUnarchiver alloc] initForReadingFromData:writer.encodedData
                                                                            error:NULL];
    EXPECT([reader decodeSizeForKey:@"size"].width == 1.5);
    EXPECT(![reader decodeObjectForKey:@"age"] && [reader decodeIntForKey:@"age"] == 5);
  }
  return failures;
}
