#pragma once

#define ADJUTANT_VERSION "0.2.0"
