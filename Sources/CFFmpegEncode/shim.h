#pragma once

#include <errno.h>
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>

// Swift cannot import macros that compute their value.
static const int snowcast_encode_again = AVERROR(EAGAIN);
static const int snowcast_encode_end = AVERROR_EOF;
