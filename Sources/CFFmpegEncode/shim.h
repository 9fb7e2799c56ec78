#pragma once

#include <errno.h>
#include <libavcodec/avcodec.h>
#include <libavfilter/avfilter.h>
#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libavutil/sha.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
#include <sys/syscall.h>
#include <unistd.h>

// Swift cannot import macros that compute their value.
static const int snowcast_encode_again = AVERROR(EAGAIN);
static const int snowcast_encode_end = AVERROR_EOF;
static const int snowcast_encode_invalid_data = AVERROR_INVALIDDATA;
static const int snowcast_encode_input_changed = AVERROR_INPUT_CHANGED;

// From FFmpeg 6, the WebM muxer moves audio later by its encoder's delay. Before, the caller must.
static const int snowcast_encode_webm_adds_delay = LIBAVFORMAT_VERSION_MAJOR >= 60;

// renameat2 with RENAME_EXCHANGE, which Swift's Glibc module does not declare.
static inline int snowcast_encode_exchange(int folder, const char *first, const char *second) {
  return (int)syscall(SYS_renameat2, folder, first, folder, second, 1 << 1);
}
