// NSXMLParser tells its delegate of each part of a document, and of the first fault in it.
// RUN: %objc -fobjc-arc %s -o %t && %run %t
#import "expect.h"

@interface Recorder : NSObject <NSXMLParserDelegate>
@property NSMutableArray<NSString *> *events;
@end

#define NOTE(...) [self.events addObject:[NSString stringWithFormat:__VA_ARGS__]]

@implementation Recorder
- (void)parser:(NSXMLParser *)parser
    didStartElement:(NSString *)name
       namespaceURI:(NSString *)uri
      qualifiedName:(NSString *)qualified
         attributes:(NSDictionary *)attributes {
  NOTE(@"<%@", uri ? [@[ uri, name, qualified ] componentsJoinedByString:@","] : name);
  for (NSString *key in [attributes.allKeys sortedArrayUsingSelector:@selector(compare:)])
    NOTE(@"%@=%@", key, attributes[key]);
  if ([name isEqual:@"stop"])
    [parser abortParsing];
}
- (void)parser:(NSXMLParser *)parser
    didStartMappingPrefix:(NSString *)prefix
                    toURI:(NSString *)uri {
  NOTE(@"%@:=%@", prefix, uri);
}
- (void)parser:(NSXMLParser *)parser foundCharacters:(NSString *)text {
  NOTE(@"%@", text);
}
- (void)parser:(NSXMLParser *)parser foundCDATA:(NSData *)data {
  NOTE(@"%lu bytes", data.length);
}
- (void)parser:(NSXMLParser *)parser parseErrorOccurred:(NSError *)error {
  NOTE(@"error %ld on line %ld", error.code, parser.lineNumber);
}
- (void)parserDidEndDocument:(NSXMLParser *)parser {
  NOTE(@"end");
}
@end

static NSArray *eventsOf(const char *text, BOOL namespaces) {
  NSData *data = [NSData dataWithBytes:text length:strlen(text)];
  NSXMLParser *parser =
      [[NSXMLParser alloc] initWithStream:[NSInputStream inputStreamWithData:data]];
  NS_VALID_UNTIL_END_OF_SCOPE Recorder *recorder = [Recorder new];
  recorder.events = [NSMutableArray array];
  parser.delegate = recorder;
  parser.shouldProcessNamespaces = parser.shouldReportNamespacePrefixes = namespaces;
  BOOL succeeded = [parser parse];
  EXPECT(succeeded == !parser.parserError);
  return recorder.events;
}

int main(void) {
  @autoreleasepool {
    EXPECT_LIST("<a|b=1|x\ny&|2 bytes|end",
                eventsOf("\xef\xbb\xbf<a b='1'>x\r\ny&amp;<![CDATA[<>]]></a>", NO));
    const char *named = "<p:a xmlns:p='u' p:b='1'><c/></p:a>";
    EXPECT_LIST("<p:a|p:b=1|xmlns:p=u|<c|end", eventsOf(named, NO));
    EXPECT_LIST("p:=u|<u,a,p:a|p:b=1|<,c,c|end", eventsOf(named, YES));
    EXPECT_LIST("<a|€|end",
                eventsOf("<?xml version='1.0' encoding='windows-1252'?><a>\x80</a>", NO));
    EXPECT_LIST("<a|end",
                eventsOf("<!DOCTYPE a [<!ENTITY e SYSTEM '" __FILE__ "'>]><a>&e;</a>", NO));
    EXPECT_LIST("<a|error 76 on line 2", eventsOf("<a\n></b>", NO));
    EXPECT_LIST("<a|<stop|error 512 on line 1", eventsOf("<a><stop/><b/></a>", NO));
  }
  return failures;
}
