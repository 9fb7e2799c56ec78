import Glibc
import SnowcastScene

extension Day {
  /// By the local clock.
  public static var today: Day {
    var (now, local): (time_t, tm) = (time(nil), tm())
    localtime_r(&now, &local)
    return Day(year: Int(local.tm_year) + 1900, month: Int(local.tm_mon) + 1, day: Int(local.tm_mday))
  }
}
