#include "case/internal.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSURL.h>

@interface XCTSourceCodeLocation ()
@property(readonly) NSString *filePath;
@end

@implementation XCTSourceCodeLocation

- (instancetype)initWithFileURL:(NSURL *)fileURL lineNumber:(NSInteger)lineNumber {
  return [self initWithFilePath:fileURL.path lineNumber:lineNumber];
}

- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber {
  if ((self = [super init])) {
    _filePath = [filePath copy];
    _lineNumber = lineNumber;
  }
  return self;
}

- (NSURL *)fileURL {
  return [NSURL fileURLWithPath:_filePath];
}

@end

@implementation XCTSourceCodeContext

- (instancetype)initWithLocation:(XCTSourceCodeLocation *)location {
  if ((self = [super init]))
    _location = location;
  return self;
}

@end

// Only XCTMutableIssue makes the setters public.
@interface XCTIssue ()
@property(readwrite) XCTIssueType type;
@property(readwrite, copy) NSString *compactDescription, *detailedDescription;
@property(readwrite, strong) XCTSourceCodeContext *sourceCodeContext;
@property(readwrite, strong) NSError *associatedError;
@property(readwrite, copy) NSArray<XCTAttachment *> *attachments;
@end

@implementation XCTIssue

- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)compactDescription {
  return [self initWithType:type
         compactDescription:compactDescription
        detailedDescription:nil
          sourceCodeContext:[XCTSourceCodeContext new]
            associatedError:nil
                attachments:@[]];
}

- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription
         detailedDescription:(NSString *)detailedDescription
           sourceCodeContext:(XCTSourceCodeContext *)sourceCodeContext
             associatedError:(NSError *)associatedError
                 attachments:(NSArray<XCTAttachment *> *)attachments {
  if ((self = [super init])) {
    _type = type;
    _compactDescription = [compactDescription copy];
    _detailedDescription = [detailedDescription copy];
    _sourceCodeContext = sourceCodeContext;
    _associatedError = associatedError;
    _attachments = [attachments copy] ?: @[];
  }
  return self;
}

- (id)_copyAs:(Class)cls NS_RETURNS_RETAINED {
  return [[cls alloc] initWithType:self.type
                compactDescription:self.compactDescription
               detailedDescription:self.detailedDescription
                 sourceCodeContext:self.sourceCodeContext
                   associatedError:self.associatedError
                       attachments:self.attachments];
}

- (id)copyWithZone:(NSZone *)__unused zone {
  return [self _copyAs:[XCTIssue class]];
}
- (id)mutableCopyWithZone:(NSZone *)__unused zone {
  return [self _copyAs:[XCTMutableIssue class]];
}

- (NSString *)description {
  static NSString *const kinds[] = {@"Assertion Failure",  @"Thrown Error",
                                    @"Uncaught Exception", @"Performance Regression",
                                    @"System Failure",     @"Unmatched Expected Failure"};
  NSString *kind =
      (NSUInteger)self.type <= XCTIssueTypeUnmatchedExpectedFailure ? kinds[self.type] : @"Issue";
  if (!self._file)
    return [NSString stringWithFormat:@"%@: %@", kind, self.compactDescription];
  return [NSString stringWithFormat:@"%@ at %@:%lu: %@", kind, self._file.lastPathComponent,
                                    self._line, self.compactDescription];
}

@end

@implementation XCTIssue (Location)
- (NSString *)_file {
  return self.sourceCodeContext.location.filePath;
}
- (NSUInteger)_line {
  return self.sourceCodeContext.location.lineNumber;
}
@end

@implementation XCTMutableIssue
@dynamic type, compactDescription, detailedDescription, sourceCodeContext, associatedError,
    attachments;

- (void)addAttachment:(XCTAttachment *)attachment {
  self.attachments = [self.attachments arrayByAddingObject:attachment];
}
@end

XCTIssue *makeIssue(XCTIssueType type, NSString *description, NSString *file, NSUInteger line) {
  XCTIssue *issue = [[XCTIssue alloc] initWithType:type compactDescription:description];
  if (file)
    issue.sourceCodeContext = [[XCTSourceCodeContext alloc]
        initWithLocation:[[XCTSourceCodeLocation alloc] initWithFilePath:file lineNumber:line]];
  return issue;
}
