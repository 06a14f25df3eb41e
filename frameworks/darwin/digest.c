// CommonCrypto's digests are libmd's. HMAC is two of them, one around the other.
#include <CommonCrypto/CommonCrypto.h>

#include <md2.h>
#include <md4.h>
#include <md5.h>
#include <sha1.h>
#include <sha2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(SHA2_CTX) <= sizeof(CC_MD2_CTX), "libmd's largest state fits in a context");

// libmd lacks SHA-224, which is SHA-256 from other first values (FIPS 180-4, 5.3.2), cut short.
static void beginSHA224(SHA2_CTX *state) {
  static const uint32_t first[] = {0xc1059ed8, 0x367cd507, 0x3070dd17, 0xf70e5939,
                                   0xffc00b31, 0x68581511, 0x64f98fa7, 0xbefa4fa4};
  SHA256Init(state);
  memcpy(state->state.st32, first, sizeof first);
}

static void endSHA224(uint8_t *digest, SHA2_CTX *state) {
  uint8_t whole[CC_SHA256_DIGEST_LENGTH];
  SHA256Final(whole, state);
  memcpy(digest, whole, CC_SHA224_DIGEST_LENGTH);
}

#define DIGEST(name, context_t, begin, add, end)                                                   \
  int name##_Init(context_t *c) { return begin((void *)c), 1; }                                    \
  int name##_Update(context_t *c, const void *data, CC_LONG len) {                                 \
    if (len)                                                                                       \
      add((void *)c, data, len);                                                                   \
    return 1;                                                                                      \
  }                                                                                                \
  int name##_Final(unsigned char *md, context_t *c) { return end(md, (void *)c), 1; }              \
  unsigned char *name(const void *data, CC_LONG len, unsigned char *md) {                          \
    context_t context;                                                                             \
    name##_Init(&context);                                                                         \
    name##_Update(&context, data, len);                                                            \
    name##_Final(md, &context);                                                                    \
    return md;                                                                                     \
  }

// NOLINTBEGIN(bugprone-macro-parentheses)
DIGEST(CC_MD2, CC_MD2_CTX, MD2Init, MD2Update, MD2Final)
DIGEST(CC_MD4, CC_MD4_CTX, MD4Init, MD4Update, MD4Final)
DIGEST(CC_MD5, CC_MD5_CTX, MD5Init, MD5Update, MD5Final)
DIGEST(CC_SHA1, CC_SHA1_CTX, SHA1Init, SHA1Update, SHA1Final)
DIGEST(CC_SHA224, CC_SHA256_CTX, beginSHA224, SHA256Update, endSHA224)
DIGEST(CC_SHA256, CC_SHA256_CTX, SHA256Init, SHA256Update, SHA256Final)
DIGEST(CC_SHA384, CC_SHA512_CTX, SHA384Init, SHA384Update, SHA384Final)
DIGEST(CC_SHA512, CC_SHA512_CTX, SHA512Init, SHA512Update, SHA512Final)
// NOLINTEND(bugprone-macro-parentheses)

// ---- HMAC ----

#define HMAC_DIGESTS(X) X(SHA1) X(MD5) X(SHA256) X(SHA384) X(SHA512) X(SHA224)

// Returns the size of a block.
static size_t begin(CCHmacAlgorithm algorithm, void *state) {
#define BEGIN(name)                                                                                \
  if (algorithm == kCCHmacAlg##name)                                                               \
    return CC_##name##_Init(state), CC_##name##_BLOCK_BYTES;
  HMAC_DIGESTS(BEGIN)
  fprintf(stderr, "CCHmac: there is no algorithm %u\n", algorithm);
  abort();
}

static void add(CCHmacAlgorithm algorithm, void *state, const char *data, size_t length) {
  for (CC_LONG part; length; data += part, length -= part) {
    part = length < UINT32_MAX ? (CC_LONG)length : UINT32_MAX;
#define ADD(name)                                                                                  \
  if (algorithm == kCCHmacAlg##name)                                                               \
    CC_##name##_Update(state, data, part);
    HMAC_DIGESTS(ADD)
  }
}

// Returns the size of the digest.
static size_t end(CCHmacAlgorithm algorithm, void *state, void *digest) {
#define END(name)                                                                                  \
  if (algorithm == kCCHmacAlg##name)                                                               \
    return CC_##name##_Final(digest, state), CC_##name##_DIGEST_LENGTH;
  HMAC_DIGESTS(END)
  return 0;
}

static void beginWithKey(CCHmacAlgorithm algorithm, void *state, const char *key, char mask) {
  char masked[CC_SHA512_BLOCK_BYTES];
  size_t block = begin(algorithm, state);
  for (size_t i = 0; i < block; i++)
    masked[i] = (char)(key[i] ^ mask);
  add(algorithm, state, masked, block);
  explicit_bzero(masked, sizeof masked);
}

void CCHmacInit(CCHmacContext *ctx, CCHmacAlgorithm algorithm, const void *key, size_t keyLength) {
  char padded[CC_SHA512_BLOCK_BYTES] = {0};
  if (keyLength > begin(algorithm, &ctx->inner)) {
    add(algorithm, &ctx->inner, key, keyLength);
    end(algorithm, &ctx->inner, padded);
  } else if (keyLength) {
    memcpy(padded, key, keyLength);
  }
  ctx->algorithm = algorithm;
  beginWithKey(algorithm, &ctx->inner, padded, 0x36);
  beginWithKey(algorithm, &ctx->outer, padded, 0x5c);
  explicit_bzero(padded, sizeof padded);
}

void CCHmacUpdate(CCHmacContext *ctx, const void *data, size_t dataLength) {
  add(ctx->algorithm, &ctx->inner, data, dataLength);
}

void CCHmacFinal(CCHmacContext *ctx, void *macOut) {
  char inner[CC_SHA512_DIGEST_LENGTH];
  add(ctx->algorithm, &ctx->outer, inner, end(ctx->algorithm, &ctx->inner, inner));
  end(ctx->algorithm, &ctx->outer, macOut);
}

void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keyLength, const void *data,
            size_t dataLength, void *macOut) {
  CCHmacContext context;
  CCHmacInit(&context, algorithm, key, keyLength);
  CCHmacUpdate(&context, data, dataLength);
  CCHmacFinal(&context, macOut);
}
