// A digest with a key, as in RFC 2104.
#ifndef ORCHARD_DARWIN_COMMONHMAC_H
#define ORCHARD_DARWIN_COMMONHMAC_H

#include <CommonCrypto/CommonDigest.h>
#include <stddef.h>

enum {
  kCCHmacAlgSHA1,
  kCCHmacAlgMD5,
  kCCHmacAlgSHA256,
  kCCHmacAlgSHA384,
  kCCHmacAlgSHA512,
  kCCHmacAlgSHA224
};
typedef uint32_t CCHmacAlgorithm;

typedef struct {
  CCHmacAlgorithm algorithm;
  CC_SHA512_CTX inner, outer;
} CCHmacContext;

__BEGIN_DECLS
void CCHmacInit(CCHmacContext *ctx, CCHmacAlgorithm algorithm, const void *key, size_t keyLength)
    ORCHARD_DARWIN(CCHmacInit);
void CCHmacUpdate(CCHmacContext *ctx, const void *data, size_t dataLength)
    ORCHARD_DARWIN(CCHmacUpdate);
void CCHmacFinal(CCHmacContext *ctx, void *macOut) ORCHARD_DARWIN(CCHmacFinal);
void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keyLength, const void *data,
            size_t dataLength, void *macOut) ORCHARD_DARWIN(CCHmac);
__END_DECLS

#endif
