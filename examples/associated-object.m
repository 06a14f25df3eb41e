// How can a category add a property, when it cannot add an ivar?
//
// A class's layout is fixed when it is compiled, so a category's @property gets no storage and no
// accessors. Accessors written by hand can keep the value in the runtime's table of associated
// objects, which lets go of it when the owner is deallocated.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Tree : NSObject
@end

@implementation Tree
@end

@interface Tree (Label)
@property(nonatomic, copy) NSString *label;
@end

@implementation Tree (Label)

// Any unique address serves as the key. The getter's selector is one that needs no declaration.
- (NSString *)label {
  return objc_getAssociatedObject(self, @selector(label));
}

- (void)setLabel:(NSString *)label {
  objc_setAssociatedObject(self, @selector(label), label, OBJC_ASSOCIATION_COPY_NONATOMIC);
}

@end

int main(void) {
  unsigned ivars;
  free(class_copyIvarList([Tree class], &ivars));
  NSLog(@"Tree has the property (%s) and %u ivars",
        property_getAttributes(class_getProperty([Tree class], "label")), ivars);

  __weak NSString *label;
  @autoreleasepool {
    Tree *pear = [Tree new];
    Tree *plum = [Tree new];
    // A shorter string would be a tagged pointer, which is never deallocated.
    pear.label = [NSString stringWithFormat:@"row %d by the wall", 7];
    label = pear.label;
    NSLog(@"each object has its own: %@ and %@", pear.label, plum.label);
  }
  NSLog(@"after the tree is gone, its label is %@", label);
}
