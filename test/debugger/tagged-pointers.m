// gdb shows a tagged pointer's class, and the characters of every kind of string.
// RUN: orchard-clang -g %s -o %t
// RUN: %gdb %trust -ex 'break stop' -ex run -ex 'print bytes' -ex 'print sixBits' \
// RUN:   -ex 'print fiveBits' -ex 'print literal' -ex 'print narrow' -ex 'print wide' \
// RUN:   -ex 'orchard object bytes' -ex 'print (id)0xd000000000000001' %t | FileCheck %s
#import <Foundation/Foundation.h>

// CHECK:      $1 = <NSTaggedPointerString: 0x{{.*}}> @"pear"
// CHECK-NEXT: $2 = <NSTaggedPointerString: 0x{{.*}}> @"pear tree"
// CHECK-NEXT: $3 = <NSTaggedPointerString: 0x{{.*}}> @"pear trees"
// CHECK-NEXT: $4 = <__NSCFConstantString: 0x{{.*}}> @"literal"
// CHECK-NEXT: $5 = <__NSCFString: 0x{{.*}}> @"a row of pear trees"
// CHECK-NEXT: $6 = <__NSCFString: 0x{{.*}}> @"wide\n
// CHECK-NEXT: <NSTaggedPointerString: 0x{{.*}}> @"pear", tagged pointer, tag 2, payload 0x726165704
// CHECK-NEXT: $7 = 0xd000000000000001 <not an object>
NSString *bytes, *sixBits, *fiveBits, *literal = @"literal", *narrow, *wide;

static void stop(void) {}

int main(void) {
  bytes = [[NSString alloc] initWithUTF8String:"pear"];
  sixBits = [[NSString alloc] initWithUTF8String:"pear tree"];
  fiveBits = [[NSString alloc] initWithUTF8String:"pear trees"];
  narrow = [[NSString alloc] initWithUTF8String:"a row of pear trees"];
  wide = [[NSString alloc] initWithUTF8String:"wide\né"];
  stop();
}
