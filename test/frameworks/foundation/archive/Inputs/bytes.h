// Data from a string literal, which may have NULs in it, and back.
#define BYTES(literal) [NSData dataWithBytes:literal length:sizeof literal - 1]

static inline NSString *textOf(NSData *data) {
  return data ? [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] : nil;
}
