#import <Foundation/Foundation.h>

@interface Stack<Element> : NSObject
@property(readonly) NSUInteger count;
- (void)push:(Element)element;
// Raises NSRangeException if the stack is empty.
- (Element)pop;
@end
