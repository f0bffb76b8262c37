package shop

case class Parcel(grams: Int, abroad: Boolean)

object Postage {
  def cents(parcel: Parcel): Int = {
    val base = parcel match {
      case Parcel(g, _) if g > 500 =>
        val extra = g - 500
        val steps = extra / 100 //@fault
        120 + steps * 30
      case _ => 120
    }
    if (parcel.abroad) base * 2 else base
  }

  def total(parcels: List[Parcel]): Int =
    parcels.map { parcel =>
    cents(parcel)
  }.sum
}
