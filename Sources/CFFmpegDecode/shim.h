#pragma once

#include <errno.h>
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>

// Swift cannot import macros that compute their value.
static const int snowcast_decode_again = AVERROR(EAGAIN);
static const int snowcast_decode_end = AVERROR_EOF;
static const int64_t snowcast_decode_no_time = AV_NOPTS_VALUE;

// The nine numbers that turn a stream upright, or NULL. They moved in FFmpeg 6.1.
static inline const int32_t *snowcast_decode_display_matrix(const AVStream *stream) {
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 30, 100)
  const AVPacketSideData *side = av_packet_side_data_get(
      stream->codecpar->coded_side_data, stream->codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
  return side && side->size >= 36 ? (const int32_t *)side->data : NULL;
#else
  size_t size = 0;
  const uint8_t *data = av_stream_get_side_data(stream, AV_PKT_DATA_DISPLAYMATRIX, &size);
  return size >= 36 ? (const int32_t *)data : NULL;
#endif
}
