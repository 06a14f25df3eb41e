// Message digests, in one call or piece by piece.
#ifndef ORCHARD_DARWIN_COMMONDIGEST_H
#define ORCHARD_DARWIN_COMMONDIGEST_H

#include <stdint.h>

typedef uint32_t CC_LONG;
typedef uint64_t CC_LONG64;

#define CC_MD2_DIGEST_LENGTH 16
#define CC_MD4_DIGEST_LENGTH 16
#define CC_MD5_DIGEST_LENGTH 16
#define CC_SHA1_DIGEST_LENGTH 20
#define CC_SHA224_DIGEST_LENGTH 28
#define CC_SHA256_DIGEST_LENGTH 32
#define CC_SHA384_DIGEST_LENGTH 48
#define CC_SHA512_DIGEST_LENGTH 64

#define CC_MD2_BLOCK_BYTES 64
#define CC_MD4_BLOCK_BYTES 64
#define CC_MD5_BLOCK_BYTES 64
#define CC_SHA1_BLOCK_BYTES 64
#define CC_SHA224_BLOCK_BYTES 64
#define CC_SHA256_BLOCK_BYTES 64
#define CC_SHA384_BLOCK_BYTES 128
#define CC_SHA512_BLOCK_BYTES 128

#define ORCHARD_DIGEST_CONTEXT(name)                                                               \
  typedef struct CC_##name##state_st {                                                             \
    uint64_t state[26];                                                                            \
  } CC_##name##_CTX
ORCHARD_DIGEST_CONTEXT(MD2);
ORCHARD_DIGEST_CONTEXT(MD4);
ORCHARD_DIGEST_CONTEXT(MD5);
ORCHARD_DIGEST_CONTEXT(SHA1);
ORCHARD_DIGEST_CONTEXT(SHA256);
ORCHARD_DIGEST_CONTEXT(SHA512);

// Each digest has these four functions. The first three return 1, and the last returns `md`.
#define ORCHARD_DIGEST(name, context)                                                              \
  int name##_Init(context *c) ORCHARD_DARWIN(name##_Init);                                         \
  int name##_Update(context *c, const void *data, CC_LONG len) ORCHARD_DARWIN(name##_Update);      \
  int name##_Final(unsigned char *md, context *c) ORCHARD_DARWIN(name##_Final);                    \
  unsigned char *name(const void *data, CC_LONG len, unsigned char *md) ORCHARD_DARWIN(name)

__BEGIN_DECLS
ORCHARD_DIGEST(CC_MD2, CC_MD2_CTX);
ORCHARD_DIGEST(CC_MD4, CC_MD4_CTX);
ORCHARD_DIGEST(CC_MD5, CC_MD5_CTX);
ORCHARD_DIGEST(CC_SHA1, CC_SHA1_CTX);
ORCHARD_DIGEST(CC_SHA224, CC_SHA256_CTX);
ORCHARD_DIGEST(CC_SHA256, CC_SHA256_CTX);
ORCHARD_DIGEST(CC_SHA384, CC_SHA512_CTX);
ORCHARD_DIGEST(CC_SHA512, CC_SHA512_CTX);
__END_DECLS

#endif
