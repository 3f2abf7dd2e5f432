// The program's cores, lent to whatever builds in rows.
#pragma once
#include "base/jobs.h"

Jobs all_cores(void);
