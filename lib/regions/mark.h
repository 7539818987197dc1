/* The one way in which a cell becomes free or stops being so. */
#ifndef GPZ_REGIONS_MARK_H
#define GPZ_REGIONS_MARK_H

#include "regions/controller.h"

/* Frees an occupied spot, in each region that covers it. */
void gpz_regions_vacate(gpz_regions *regions, gpz_point spot);

/* Occupies a free spot, likewise. */
void gpz_regions_occupy(gpz_regions *regions, gpz_point spot);

#endif
