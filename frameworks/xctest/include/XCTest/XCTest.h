// Test cases, assertions and expectations. A program that has tests and no main gets the runner.
#ifndef ORCHARD_XCTEST_XCTEST_H
#define ORCHARD_XCTEST_XCTEST_H

#include <Foundation/Foundation.h>

#include <XCTest/XCAbstractTest.h>
#include <XCTest/XCTAttachment.h>
#include <XCTest/XCTContext.h>
#include <XCTest/XCTExpectedFailure.h>
#include <XCTest/XCTIssue.h>
#include <XCTest/XCTKVOExpectation.h>
#include <XCTest/XCTNSNotificationExpectation.h>
#include <XCTest/XCTNSPredicateExpectation.h>
#include <XCTest/XCTSourceCodeContext.h>
#include <XCTest/XCTWaiter.h>
#include <XCTest/XCTestAssertions.h>
#include <XCTest/XCTestAssertionsImpl.h>
#include <XCTest/XCTestCase+AsynchronousTesting.h>
#include <XCTest/XCTestCase.h>
#include <XCTest/XCTestCaseRun.h>
#include <XCTest/XCTestDefines.h>
#include <XCTest/XCTestExpectation.h>
#include <XCTest/XCTestObservation.h>
#include <XCTest/XCTestObservationCenter.h>
#include <XCTest/XCTestRun.h>
#include <XCTest/XCTestSkipping.h>
#include <XCTest/XCTestSuite.h>
#include <XCTest/XCTestSuiteRun.h>

#endif
