// va_arg of an array type reads a struct of those elements, in functions, methods and blocks.
// RUN: %objc -w -g %s -o %t && %run %t | FileCheck %s
// RUN: %objc -w -O2 %s -o %t && %run %t | FileCheck %s
// RUN: %objc -w -rewrite-objc %s -o - | grep -F '(va_arg(list, double[4]))'
// CHECK: 2 6 7 2
#import <objc/NSObject.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct {
  float x, y;
} Pair;
typedef struct {
  double a, b, c, d;
} Quad;

static void function(int unused, ...) {
  va_list list;
  va_start(list, unused);
  printf("%g ", va_arg(list, float[2])[1]);
  printf("%g ", (va_arg(list, double[4]))[3]);
  printf("%d ", va_arg(list, int));
  va_end(list);
}

@implementation NSObject (Reading)
+ (double)read {
  return ^(int unused, ...) {
    va_list list;
    va_start(list, unused);
    double second = va_arg(list, double[4])[1];
    va_end(list);
    return second;
  }(0, (Quad){1, 2, 3, 4});
}
@end

int main(void) {
  function(0, (Pair){1, 2}, (Quad){3, 4, 5, 6}, 7);
  printf("%g\n", [NSObject read]);
}
