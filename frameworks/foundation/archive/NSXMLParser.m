// Each of expat's callbacks becomes a message to the delegate. Text is gathered until something
// else comes, as expat hands it over a line at a time and a Mac does not.
#include <CoreFoundation/CFString.h>
#include <Foundation/NSArray.h>
#include <Foundation/NSData.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSException.h>
#include <Foundation/NSStream.h>
#include <Foundation/NSString.h>
#include <Foundation/NSValue.h>
#include <Foundation/NSXMLParser.h>

#include <expat.h>

NSErrorDomain const NSXMLParserErrorDomain = @"NSXMLParserErrorDomain";

// With namespaces, expat gives a name as URI, local name and prefix with this between them. XML
// allows it nowhere.
#define SEPARATOR "\x01"

enum { PIECE = 1 << 16 };

static NSXMLParserError codeOf(enum XML_Error error) {
  switch (error) {
  case XML_ERROR_NO_MEMORY:
    return NSXMLParserOutOfMemoryError;
  case XML_ERROR_SYNTAX:
    return NSXMLParserEmptyDocumentError;
  case XML_ERROR_NO_ELEMENTS:
  case XML_ERROR_UNCLOSED_TOKEN:
  case XML_ERROR_JUNK_AFTER_DOC_ELEMENT:
    return NSXMLParserPrematureDocumentEndError;
  case XML_ERROR_TAG_MISMATCH:
    return NSXMLParserTagNameMismatchError;
  case XML_ERROR_DUPLICATE_ATTRIBUTE:
    return NSXMLParserAttributeRedefinedError;
  case XML_ERROR_UNDEFINED_ENTITY:
  case XML_ERROR_EXTERNAL_ENTITY_HANDLING:
    return NSXMLParserUndeclaredEntityError;
  case XML_ERROR_RECURSIVE_ENTITY_REF:
  case XML_ERROR_AMPLIFICATION_LIMIT_BREACH:
    return NSXMLParserEntityRefLoopError;
  case XML_ERROR_UNKNOWN_ENCODING:
    return NSXMLParserEncodingNotSupportedError;
  case XML_ERROR_UNCLOSED_CDATA_SECTION:
    return NSXMLParserCDATANotFinishedError;
  case XML_ERROR_MISPLACED_XML_PI:
    return NSXMLParserMisplacedXMLDeclarationError;
  case XML_ERROR_UNBOUND_PREFIX:
    return NSXMLParserNamespaceDeclarationError;
  case XML_ERROR_ABORTED:
    return NSXMLParserDelegateAbortedParseError;
  default:
    return NSXMLParserInvalidCharacterError;
  }
}

@interface NSXMLParser ()
@property(nullable, readwrite, copy) NSError *parserError;
@end

@implementation NSXMLParser {
  NSData *_data;
  NSInputStream *_stream;
  bool _isAborted;
  // These last for one -parse.
  XML_Parser _expat;
  NSMutableData *_text;
  NSMutableArray<NSArray<NSString *> *> *_prefixes; // that each open element declares
  NSStringEncoding _foreignEncoding;
}

- (instancetype)init {
  return [self initWithData:[NSData data]];
}

- (instancetype)initWithData:(NSData *)data {
  if ((self = [super init]))
    _data = [data copy];
  return self;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
  return [self initWithData:(url ? [NSData dataWithContentsOfURL:url] : nil) ?: [NSData data]];
}

- (instancetype)initWithStream:(NSInputStream *)stream {
  if ((self = [self init]))
    _stream = [stream retain];
  return self;
}

- (void)dealloc {
  [_data release];
  [_stream release];
  [_parserError release];
  [super dealloc];
}

// ---- Telling the delegate ----

static void notePlace(NSXMLParser *self) {
  self->_lineNumber = (NSInteger)XML_GetCurrentLineNumber(self->_expat);
  self->_columnNumber =
      (NSInteger)XML_GetCurrentColumnNumber(self->_expat) + XML_GetCurrentByteCount(self->_expat);
}

// Nil if it does not want this message. expat may go on for a little after it is told to stop.
static id<NSXMLParserDelegate> listener(NSXMLParser *self, SEL sel) {
  notePlace(self);
  id delegate = self.delegate;
  return !self->_isAborted && [delegate respondsToSelector:sel] ? delegate : nil;
}

static NSString *stringOf(const void *bytes, size_t length) {
  return [[[NSString alloc] initWithBytes:bytes length:length
                                 encoding:NSUTF8StringEncoding] autorelease];
}

static void flushText(NSXMLParser *self) {
  NSString *text = self->_text.length ? stringOf(self->_text.bytes, self->_text.length) : nil;
  self->_text.length = 0;
  if (text)
    [listener(self, @selector(parser:foundCharacters:)) parser:self foundCharacters:text];
}

static void onText(void *context, const char *text, int length) {
  [((NSXMLParser *)context)->_text appendBytes:text length:length];
}

static void onCDATAStart(void *context) { flushText(context); }

// For a delegate that does not ask for it as data, it stays text.
static void onCDATAEnd(void *context) {
  NSXMLParser *self = context;
  id<NSXMLParserDelegate> delegate = listener(self, @selector(parser:foundCDATA:));
  if (!delegate)
    return;
  NSData *data = [[self->_text copy] autorelease];
  self->_text.length = 0;
  [delegate parser:self foundCDATA:data];
}

static void onComment(void *context, const char *text) {
  flushText(context);
  [listener(context, @selector(parser:foundComment:)) parser:context foundComment:@(text)];
}

static void onInstruction(void *context, const char *target, const char *data) {
  flushText(context);
  [listener(context, @selector(parser:foundProcessingInstructionWithTarget:data:))
                                    parser:context
      foundProcessingInstructionWithTarget:@(target)
                                      data:*data ? @(data) : nil];
}

static void onPrefixStart(void *context, const char *prefix, const char *uri) {
  flushText(context);
  if (((NSXMLParser *)context).shouldReportNamespacePrefixes)
    [listener(context, @selector(parser:didStartMappingPrefix:toURI:)) parser:context
                                                        didStartMappingPrefix:@(prefix ?: "")
                                                                        toURI:@(uri ?: "")];
}

static void onPrefixEnd(void *context, const char *prefix) {
  if (((NSXMLParser *)context).shouldReportNamespacePrefixes)
    [listener(context, @selector(parser:didEndMappingPrefix:)) parser:context
                                                  didEndMappingPrefix:@(prefix ?: "")];
}

typedef struct name_t {
  NSString *uri, *local, *qualified;
} name_t;

// Without namespaces, the local name is all that was written, and the others are nil.
static name_t splitName(NSXMLParser *self, const char *name) {
  if (!self.shouldProcessNamespaces)
    return (name_t) { .local = @(name) };
  NSArray<NSString *> *parts = [@(name) componentsSeparatedByString:@SEPARATOR];
  if (parts.count == 1)
    return (name_t){@"", parts[0], parts[0]};
  return (name_t){parts[0], parts[1],
                  parts.count == 2 ? parts[1]
                                   : [NSString stringWithFormat:@"%@:%@", parts[2], parts[1]]};
}

static void onElementStart(void *context, const char *tag, const char **pairs) {
  NSXMLParser *self = context;
  flushText(self);
  NSMutableDictionary *attributes = [NSMutableDictionary dictionary];
  NSMutableArray *prefixes = [NSMutableArray array];
  for (; *pairs; pairs += 2) {
    name_t name = splitName(self, pairs[0]);
    attributes[name.qualified ?: name.local] = @(pairs[1]);
    // expat shows these as attributes only when it does not process them.
    if (!name.qualified && ([name.local isEqual:@"xmlns"] || [name.local hasPrefix:@"xmlns:"])) {
      [prefixes addObject:[name.local substringFromIndex:MIN(name.local.length, sizeof "xmlns")]];
      onPrefixStart(self, [prefixes.lastObject UTF8String], pairs[1]);
    }
  }
  [self->_prefixes addObject:prefixes];
  name_t name = splitName(self, tag);
  [listener(self, @selector(parser:didStartElement:namespaceURI:qualifiedName:attributes:))
               parser:self
      didStartElement:name.local
         namespaceURI:name.uri
        qualifiedName:name.qualified
           attributes:attributes];
}

static void onElementEnd(void *context, const char *tag) {
  NSXMLParser *self = context;
  flushText(self);
  name_t name = splitName(self, tag);
  [listener(self, @selector(parser:didEndElement:namespaceURI:qualifiedName:))
             parser:self
      didEndElement:name.local
       namespaceURI:name.uri
      qualifiedName:name.qualified];
  for (NSString *prefix in self->_prefixes.lastObject)
    onPrefixEnd(self, prefix.UTF8String);
  [self->_prefixes removeLastObject];
}

static void onEntityDeclaration(void *context, const char *name, int isParameter, const char *value,
                                int length, const char *base __unused,
                                const char *systemId __unused, const char *publicId __unused,
                                const char *notation __unused) {
  if (value && !isParameter)
    [listener(context, @selector(parser:foundInternalEntityDeclarationWithName:value:))
                                        parser:context
        foundInternalEntityDeclarationWithName:@(name)
                                         value:stringOf(value, length)];
}

static int refuseEntity(XML_Parser expat __unused, const char *context __unused,
                        const char *base __unused, const char *systemId __unused,
                        const char *publicId __unused) {
  return XML_STATUS_ERROR;
}

// expat reads only Unicode and Latin-1. For another encoding, -parse starts again on UTF-8.
static int onForeignEncoding(void *context, const char *name, XML_Encoding *info __unused) {
  CFStringEncoding encoding = CFStringConvertIANACharSetNameToEncoding((CFStringRef) @(name));
  if (encoding != kCFStringEncodingInvalidId)
    ((NSXMLParser *)context)->_foreignEncoding =
        CFStringConvertEncodingToNSStringEncoding(encoding);
  return XML_STATUS_ERROR;
}

// ---- Parsing ----

static enum XML_Error run(NSXMLParser *self, NSData *data, const char *encoding) {
  XML_Parser expat = self->_expat = self.shouldProcessNamespaces
                                        ? XML_ParserCreateNS(encoding, SEPARATOR[0])
                                        : XML_ParserCreate(encoding);
  if (!expat)
    return XML_ERROR_NO_MEMORY;
  XML_SetUserData(expat, self);
  XML_SetReturnNSTriplet(expat, true);
  XML_SetElementHandler(expat, onElementStart, onElementEnd);
  XML_SetNamespaceDeclHandler(expat, onPrefixStart, onPrefixEnd);
  XML_SetCharacterDataHandler(expat, onText);
  XML_SetCdataSectionHandler(expat, onCDATAStart, onCDATAEnd);
  XML_SetCommentHandler(expat, onComment);
  XML_SetProcessingInstructionHandler(expat, onInstruction);
  XML_SetEntityDeclHandler(expat, onEntityDeclaration);
  XML_SetUnknownEncodingHandler(expat, onForeignEncoding, self);
  if (self.shouldResolveExternalEntities)
    XML_SetExternalEntityRefHandler(expat, refuseEntity);

  @try {
    size_t done = 0;
    for (bool goesOn = true; goesOn;) {
      size_t size = MIN(data.length - done, (size_t)INT_MAX / 4);
      const char *piece = size ? (const char *)data.bytes + done : "";
      done += size;
      goesOn = XML_Parse(expat, piece, (int)size, done == data.length) == XML_STATUS_OK &&
               done < data.length;
    }
    notePlace(self);
    return XML_GetErrorCode(expat);
  } @finally {
    XML_ParserFree(expat);
    self->_expat = NULL;
  }
}

// Nil if the stream fails.
static NSData *readStream(NSInputStream *stream) {
  NSMutableData *data = [NSMutableData data];
  if (stream.streamStatus == NSStreamStatusNotOpen)
    [stream open];
  uint8_t piece[PIECE];
  NSInteger count;
  while ((count = [stream read:piece maxLength:sizeof piece]) > 0)
    [data appendBytes:piece length:count];
  [stream close];
  return count < 0 ? nil : data;
}

- (NSError *)_errorOfParsing:(NSData *)data {
  _text = [NSMutableData data];
  _prefixes = [NSMutableArray array];
  _foreignEncoding = 0;
  enum XML_Error error = _isAborted ? XML_ERROR_ABORTED : run(self, data, NULL);
  NSString *decoded = _foreignEncoding
                          ? [[[NSString alloc] initWithData:data
                                                   encoding:_foreignEncoding] autorelease]
                          : nil;
  if (decoded)
    error = run(self, [decoded dataUsingEncoding:NSUTF8StringEncoding], "UTF-8");
  if (!error)
    return nil;
  return [NSError errorWithDomain:NSXMLParserErrorDomain
                             code:codeOf(error)
                         userInfo:@{
                           @"NSXMLParserErrorMessage" : @(XML_ErrorString(error)),
                           @"NSXMLParserErrorLineNumber" : @(_lineNumber),
                           @"NSXMLParserErrorColumn" : @(_columnNumber)
                         }];
}

- (BOOL)parse {
  if (_expat)
    [NSException raise:NSInternalInconsistencyException
                format:@"NSXMLParser does not support reentrant parsing."];
  [[self retain] autorelease]; // the delegate may let go of it
  NSData *data = _stream ? readStream(_stream) : _data ?: [NSData data];
  _isAborted = false;
  if (data && [self.delegate respondsToSelector:@selector(parserDidStartDocument:)])
    [self.delegate parserDidStartDocument:self];
  NSError *error = self.parserError = data ? [self _errorOfParsing:data] : _stream.streamError;
  if (error && [self.delegate respondsToSelector:@selector(parser:parseErrorOccurred:)])
    [self.delegate parser:self parseErrorOccurred:error];
  if (!error && [self.delegate respondsToSelector:@selector(parserDidEndDocument:)])
    [self.delegate parserDidEndDocument:self];
  return data && !error;
}

- (void)abortParsing {
  _isAborted = true;
  if (_expat)
    XML_StopParser(_expat, XML_FALSE);
}

@end
