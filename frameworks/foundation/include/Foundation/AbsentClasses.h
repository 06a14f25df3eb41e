// The classes of Apple's Foundation that Orchard lacks. A header can mention one as a type, and a
// program can define one itself. For any other use the plugin, which knows this file by its name,
// says that the class is missing.
#ifndef ORCHARD_FOUNDATION_ABSENTCLASSES_H
#define ORCHARD_FOUNDATION_ABSENTCLASSES_H

@class NSAffineTransform, NSAppleScript, NSArchiver, NSByteCountFormatter, NSCachedURLResponse,
    NSConnection, NSDataDetector, NSDateComponentsFormatter, NSDateIntervalFormatter,
    NSDistributedNotificationCenter, NSExtensionContext, NSFileCoordinator, NSFileVersion,
    NSFileWrapper, NSHTTPCookie, NSHTTPCookieStorage, NSHTTPURLResponse, NSHost, NSItemProvider,
    NSLengthFormatter, NSLinguisticTagger, NSListFormatter, NSMassFormatter, NSMeasurementFormatter,
    NSMetadataQuery, NSMutableURLRequest, NSNetService, NSNetServiceBrowser, NSOrthography,
    NSPersonNameComponents, NSPurgeableData, NSRelativeDateTimeFormatter,
    NSURLAuthenticationChallenge, NSURLCache, NSURLConnection, NSURLCredential,
    NSURLCredentialStorage, NSURLProtectionSpace, NSURLProtocol, NSURLRequest, NSURLResponse,
    NSURLSession, NSURLSessionConfiguration, NSURLSessionDataTask, NSURLSessionDownloadTask,
    NSURLSessionStreamTask, NSURLSessionTask, NSURLSessionTaskMetrics, NSURLSessionUploadTask,
    NSURLSessionWebSocketTask, NSUbiquitousKeyValueStore, NSUnarchiver, NSUndoManager, NSUnit,
    NSUserActivity, NSXMLDocument, NSXMLElement, NSXMLNode, NSXPCConnection;

#endif
