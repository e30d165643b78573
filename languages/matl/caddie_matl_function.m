% What Octave's worker loads in the answer's place.
@(varargin) caddie_matl_call(varargin)
