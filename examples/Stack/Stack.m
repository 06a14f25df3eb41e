#import "Stack.h"

@implementation Stack {
  NSMutableArray *_elements;
}

- (instancetype)init {
  if ((self = [super init]))
    _elements = [NSMutableArray array];
  return self;
}

- (NSUInteger)count {
  return _elements.count;
}

- (void)push:(id)element {
  [self willChangeValueForKey:@"count"];
  [_elements addObject:element];
  [self didChangeValueForKey:@"count"];
}

- (id)pop {
  id top = _elements[_elements.count - 1];
  [self willChangeValueForKey:@"count"];
  [_elements removeLastObject];
  [self didChangeValueForKey:@"count"];
  return top;
}

@end
