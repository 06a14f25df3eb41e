// Where Darwin really keeps <pthread.h>.
#include <pthread.h>
