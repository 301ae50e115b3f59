/* The headers that nearly every solver needs. A solver includes the other kit headers directly. */
#ifndef KIT_KIT_H
#define KIT_KIT_H

#include "kit/array.h"
#include "kit/bits.h"
#include "kit/checked.h"
#include "kit/puzzle.h"
#include "kit/run.h"
#include "kit/scan.h"

#endif
