#pragma once

#define ADJUTANT_VERSION "0.1.0"
