// Says that a class is one of Apple's that Orchard lacks, where clang would say "expected a type".
// It only rewords what clang reports, so a program that defines such a class itself is not touched.
#ifndef ORCHARD_FRONTEND_ABSENTCLASSES_H
#define ORCHARD_FRONTEND_ABSENTCLASSES_H

namespace clang {
class CompilerInstance;
} // namespace clang

namespace orchard {

void nameAbsentClasses(clang::CompilerInstance &CI);

} // namespace orchard

#endif
