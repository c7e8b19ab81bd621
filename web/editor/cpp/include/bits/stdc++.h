// What GCC's header of this name gives. The rest of it, quay-lui/rare.h, is read only for a program that needs it.
#pragma once

#include <quay-lui/common.h>
