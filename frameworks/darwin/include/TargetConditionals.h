// Which system the code is compiled for. Orchard answers as a Mac does, so that code for several of
// Apple's systems takes its macOS branch. TARGET_OS_LINUX and TARGET_RT_MAC_MACHO tell the two
// apart.
#ifndef ORCHARD_DARWIN_TARGETCONDITIONALS_H
#define ORCHARD_DARWIN_TARGETCONDITIONALS_H

#include <sys/cdefs.h>

// With -fdefine-target-os-macros, clang has said that this is no Mac.
#undef TARGET_OS_MAC
#undef TARGET_OS_OSX
#undef TARGET_OS_UNIX

#define TARGET_OS_MAC 1
#define TARGET_OS_OSX 1
#define TARGET_OS_LINUX 1

#define TARGET_OS_BRIDGE 0
#define TARGET_OS_DRIVERKIT 0
#define TARGET_OS_EMBEDDED 0
#define TARGET_OS_IOS 0
#define TARGET_OS_IPHONE 0
#define TARGET_OS_MACCATALYST 0
#define TARGET_OS_NANO 0
#define TARGET_OS_SIMULATOR 0
#define TARGET_OS_TV 0
#define TARGET_OS_UIKITFORMAC 0
#define TARGET_OS_UNIX 0
#define TARGET_OS_VISION 0
#define TARGET_OS_WATCH 0
#define TARGET_OS_WIN32 0
#define TARGET_OS_WINDOWS 0
#define TARGET_OS_XR 0
#define TARGET_IPHONE_SIMULATOR 0

#ifdef __aarch64__
#define TARGET_CPU_ARM64 1
#define TARGET_ABI_USES_IOS_VALUES 1
#define TARGET_CPU_X86_64 0
#else
#define TARGET_CPU_ARM64 0
#define TARGET_ABI_USES_IOS_VALUES 0
#define TARGET_CPU_X86_64 1
#endif
#define TARGET_CPU_68K 0
#define TARGET_CPU_ALPHA 0
#define TARGET_CPU_ARM 0
#define TARGET_CPU_MIPS 0
#define TARGET_CPU_PPC 0
#define TARGET_CPU_PPC64 0
#define TARGET_CPU_SPARC 0
#define TARGET_CPU_X86 0

#define TARGET_RT_64_BIT 1
#define TARGET_RT_LITTLE_ENDIAN 1
#define TARGET_RT_BIG_ENDIAN 0
#define TARGET_RT_MAC_CFM 0
#define TARGET_RT_MAC_MACHO 0

#endif
