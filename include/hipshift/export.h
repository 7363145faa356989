#pragma once

/// Marks what libhipshift exports; everything else in it is hidden.
#define HIPSHIFT_EXPORT __attribute__((visibility("default")))
