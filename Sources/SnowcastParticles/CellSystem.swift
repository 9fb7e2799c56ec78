import SnowcastCore

/// All the particles of one of an emitter's own cells.
struct CellSystem: Sendable {
  static let blockSize: Int = 256

  let offspring: Offspring
  let schedule: Schedule
  /// How long after a birth anything of it can show, its descendants included.
  let reach: Double
  /// About how many particles are alive at once, at most.
  let population: Double
  let warning: Problem?
  private let nursery: Nursery
  private let relay: Relay?
  private let peakRate: Float
  private let cache: ParticleCache

  var cell: CellModel { nursery.cell }

  init(_ cell: CellModel, in emitter: EmitterModel) {
    nursery = Nursery(cell, in: emitter)
    peakRate = cell.values.highest(\.rate)
    var meanLife: Double = Double(nursery.meanLife)
    if case .crossing(let times) = cell.life { meanLife = Double(times.lowerBound + times.upperBound) / 2 }
    let growth: Double = nursery.growth
    let count: Double? = cell.count.map { ($0 * growth / Double(cell.burst)).rounded() }
    let rate: Double = count.map { $0 / max(1e-3, meanLife) } ?? Double(peakRate) * growth
    let schedule: Schedule = Schedule(
      rate: rate, begin: cell.beginTime, duration: cell.duration, span: emitter.span)
    self.schedule = schedule
    relay =
      if let count, case .crossing(let times) = cell.life, cell.duration == nil {
        Relay(count: Int(saturating: count), times: times, schedule: schedule, dice: cell.dice[-3])
      } else { nil }
    let life: Double = Double(nursery.longestLife + (emitter.ground?.settle ?? 0))
    offspring = Offspring(of: cell, life: life)
    reach = life + offspring.reach
    let typical: Double =
      cell.values.isConstant ? min(life, meanLife + Double(emitter.ground?.settle ?? 0)) : life
    population =
      Double(cell.burst)
      * (schedule.mostAlive(life: typical) + schedule.mostAlive(life: reach) * offspring.population)
    let change: Double = schedule.count > 0 ? 1 / (schedule.interval * rate) : 1
    warning =
      (change - 1).magnitude <= 0.25
      ? nil
      : Problem(
        "\(cell.name) has \((change * rate).brief) births a second in place of \(rate.brief), to fit a whole number into the loop",
        at: cell.place)
    // Past half a million, making particles afresh each frame is what keeps memory in bounds.
    let held: Double = min(schedule.mostAlive(life: reach), Double(schedule.count)) * Double(cell.burst)
    cache = ParticleCache(capacity: held > 500_000 ? 0 : Int(held * 1.25) / Self.blockSize + 6)
  }

  /// The particles with indices from `index` × `blockSize`.
  func block(_ index: Int) -> [Particle] {
    cache.block(index) {
      let first: Int = index * Self.blockSize
      let end: Int = Int(
        saturating: min(Double(first + Self.blockSize), Double(schedule.count) * Double(cell.burst)))
      return (first..<max(first, end)).map(particle)
    }
  }

  private func particle(_ index: Int) -> Particle {
    let birth: Int = index / cell.burst
    let placement: Dice = cell.dice[birth]
    let jitter: Double = relay == nil ? Double(cell.jitter * placement[.jitter].unit) : 0
    let time: Double = schedule.begin + (Double(birth) + jitter) * schedule.interval
    let values: BirthValues = cell.values[time]
    // A rate that varies thins out the births of its peak, evenly by the golden ratio.
    guard
      cell.count != nil || Float((Double(birth) * 0.618_033_988_749_895).fraction) * peakRate < values.rate
    else {
      return Particle(dice: placement)
    }
    var particle: Particle = nursery.particle(
      values, time: time, dice: index % cell.burst == 0 ? placement : placement[-1][index % cell.burst],
      placement: placement, crossing: relay?.crossing(of: birth))
    nursery.land(&particle)
    return particle
  }
}
