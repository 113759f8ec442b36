// The module itself, and its errors as Python's.
#include <system_error>

#include "engine/platform/memory.hpp"
#include "protocol/host/version.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/python/bindings.hpp"

namespace orloj {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 calls it so
void raise_in_python(std::exception_ptr failure) {
  const auto raise = [](const py::handle& type, const auto&... arguments) {
    const py::object error = type(arguments...);
    PyErr_SetObject(py::type::handle_of(error).ptr(), error.ptr());
  };
  const auto bad_input = [] {
    return py::module_::import("orloj.library.values").attr("BadInput");
  };
  try {
    std::rethrow_exception(std::move(failure));
  } catch (const py::builtin_exception&) {
    throw;
  } catch (const BadInput& refusal) {
    raise(bad_input(), terminal_safe(refusal.what()), refusal.message().code());
  } catch (const OutOfMemory& lack) {
    raise(PyExc_MemoryError, lack.what());
  } catch (const std::system_error& error) {
    raise(PyExc_OSError, error.code().value(), terminal_safe(error.what()));
  } catch (const std::runtime_error& refusal) {
    raise(bad_input(), terminal_safe(refusal.what()));
  }
}

}  // namespace
}  // namespace orloj

PYBIND11_MODULE(_native, module) {
  pybind11::register_local_exception_translator(orloj::raise_in_python);
  module.attr("VERSION") = ORLOJ_VERSION;
  module.attr("VARIANTS") = orloj::rule_set_names();
  orloj::bind_board(module);
  orloj::bind_engine(module);
  orloj::bind_games(module);
}
