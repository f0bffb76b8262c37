package bikehire.web.rentals;

import org.mapstruct.Mapper;
import org.mapstruct.Mapping;

@Mapper(componentModel = "spring")
public interface RentalMapper {
  @Mapping(target = "rider", source = "rider.name")
  @Mapping(target = "bike", source = "bike.code")
  @Mapping(target = "from", source = "origin.name")
  @Mapping(target = "to", source = "destination.name")
  RentalView toView(Rental rental);
}
